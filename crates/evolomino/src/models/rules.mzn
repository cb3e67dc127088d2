% Evolomino: {link}

int: height = {height};
int: width = {width};
set of int: Rows = 1..height;
set of int: Columns = 1..width;

% 1 is a given square, and -1 a shaded cell.
array[Rows, Columns] of int: clue =
 [|{clues} |];

% The cells of the arrows are numbered, each arrow from its tail to its head. Other cells have 0.
array[Rows, Columns] of int: number =
 [|{numbers} |];

% For each number, that of its arrow's head.
array[int] of int: head = {heads};

% A block goes by the number of its anchor, which is its one square on an arrow. 0 is no block.
set of int: Blocks = 1..length(head);
set of int: Owners = 0..length(head);
int: far = height * width;

array[Rows, Columns] of var bool: square :: add_to_output;
array[Rows, Columns] of var Owners: block;
% The length of the shortest way through the block to its anchor.
array[Rows, Columns] of var 0..far: depth;
array[Owners] of var 0..far: size;
% The next block along the arrow, and how far this one is moved into it.
array[Owners] of var Owners: successor;
array[Owners] of var 1 - height..height - 1: down;
array[Owners] of var 1 - width..width - 1: right;

array[Blocks] of var bool: is_there =
  [exists(r in Rows, c in Columns where number[r, c] = b)(square[r, c]) | b in Blocks];

constraint forall(r in Rows, c in Columns)(
  (clue[r, c] != 0 -> square[r, c] = (clue[r, c] = 1)) /\ square[r, c] = (block[r, c] > 0));

% Squares side by side are in one block, so no block has two anchors.
constraint forall(r in Rows, c in Columns)(
  (number[r, c] > 0 -> block[r, c] in {0, number[r, c]})
  /\ forall(i in r..min(r + 1, height), j in c..min(c + 1, width) where i + j = r + c + 1)(
    square[r, c] /\ square[i, j] -> block[r, c] = block[i, j]));

% Every square is joined to an anchor.
constraint forall(r in Rows, c in Columns)(
  if number[r, c] > 0 then
    depth[r, c] = far * (not square[r, c])
  else
    (square[r, c] <-> depth[r, c] < far)
    /\ (square[r, c] -> depth[r, c] = 1 + min([far] ++ [depth[i, j] |
      i in max(r - 1, 1)..min(r + 1, height), j in max(c - 1, 1)..min(c + 1, width)
      where abs(i - r) + abs(j - c) = 1]))
  endif);

constraint successor[0] = 0;
constraint forall(b in Blocks)(
  successor[b] in {0} union b + 1..head[b]
  /\ forall(n in b + 1..head[b])(
    successor[b] = n <-> is_there[b] /\ is_there[n] /\ not exists(k in b + 1..n - 1)(is_there[k])));

% Each arrow passes through at least two blocks.
constraint forall(h in Blocks where head[h] = h)(
  exists(b in Blocks where head[b] = h)(successor[b] > 0));

% The next block has one square more, and holds a moved copy of this one.
constraint forall(b in Owners)(
  size[b] = count(array1d(block), b)
  /\ (successor[b] > 0 -> size[successor[b]] = size[b] + 1)
  /\ (successor[b] = 0 <-> down[b] = 0 /\ right[b] = 0));
constraint forall(r in Rows, c in Columns)(
  let { var Owners: b = block[r, c] } in
  block[r + down[b], c + right[b]] = if successor[b] > 0 then successor[b] else b endif);

% These two follow from the rules, and shorten the search.
constraint sum(size) = far;
constraint forall(r in Rows, c in Columns)(square[r, c] -> depth[r, c] < size[block[r, c]]);

% The blocks grow outwards from their anchors.
solve :: int_search(array1d(depth), smallest, indomain_min) satisfy;
