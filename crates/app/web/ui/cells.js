// Cells and grids, counted from 1 as the engine counts them.

/** @type {Record<string, Cell | undefined>} */
export const KEY_MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Cell} one @param {Cell} other */
export function isSameCell(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/** @param {Cell[] | undefined} cells @param {Cell} cell */
export function includes(cells, cell) {
  return cells?.some((other) => isSameCell(other, cell)) ?? false;
}

/** @template T @param {number} rows @param {number} columns @param {(cell: Cell) => T} make */
export function gridOf(rows, columns, make) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => make([row + 1, column + 1])),
  );
}

/** @template T @param {ArrayLike<T>[]} rows @param {Cell} cell */
export function at(rows, [row, column]) {
  return rows[row - 1]?.[column - 1];
}

/** @template T @param {T[][]} rows @param {Cell} cell @param {T} value */
export function withValue(rows, [row, column], value) {
  return rows.with(row - 1, rows[row - 1].with(column - 1, value));
}

/** Rows of signs, with `sign` in these cells. @param {string[]} rows @param {Cell[]} cells @param {string} sign */
export function withSign(rows, cells, sign) {
  const signs = rows.map((row) => [...row]);
  for (const [row, column] of cells) signs[row - 1][column - 1] = sign;
  return signs.map((row) => row.join(""));
}

/** @template T @param {ArrayLike<T>[]} rows @param {(value: T, cell: Cell) => boolean} isWanted */
export function cellsWhere(rows, isWanted) {
  const cells = gridOf(rows.length, rows[0].length, (cell) => cell).flat();
  return cells.filter((cell) => isWanted(at(rows, cell), cell));
}

/** A square as it is typed: a blank is empty. @param {PartialSquare} square */
export function asTexts(square) {
  return square.map((row) => row.map((value) => String(value ?? "")));
}
