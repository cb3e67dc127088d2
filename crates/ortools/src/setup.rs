//! Finds a Python with `ortools`, or installs the wheel into the user's cache.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use quadrat_core::{Budget, Error, pick, say};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::child::{Bridge, ChildError};

const VERSION: &str = "9.15.6755";

fn without_it() -> &'static str {
    pick(
        "With the option `solver: embedded`, Quadrat needs nothing installed",
        "Com a opção `solver: embedded`, o Quadrat não precisa instalar nada",
    )
}

#[derive(Deserialize)]
struct Probe {
    /// The interpreter itself, behind any wrapper script.
    executable: PathBuf,
    /// Wheels differ by this.
    tag: String,
    /// Why the solver cannot be used. Empty if it can.
    problem: String,
}

/// A way to reach `solver`.
pub fn bridge_for(solver: &str, note: &dyn Fn(&str)) -> Result<Bridge, Error> {
    let found = find_python(solver)?;
    let mut bridge = Bridge { python: found.executable, folder: PathBuf::new(), scratch: None };
    if found.problem.is_empty() {
        return Ok(bridge);
    }
    let cache = cache_folder()?;
    bridge.folder = cache.join(format!("ortools-{VERSION}-{}", found.tag));
    let problem =
        || probe(&bridge, solver).map_or_else(|error| error.to_string(), |probe| probe.problem);
    let works = || bridge.folder.is_dir() && problem().is_empty();
    if works() {
        return Ok(bridge);
    }
    let unusable = |error: io::Error| {
        Error::Solver(say!(
            "cannot install OR-Tools in {}: {error}; set QUADRAT_CACHE to a folder that can be written",
            "não é possível instalar o OR-Tools em {}: {error}; ponha em QUADRAT_CACHE uma pasta onde se possa gravar",
            cache.display()
        ))
    };
    let _lock = lock(&cache, note).map_err(unusable)?;
    // Another Quadrat may have installed it while we waited.
    if !works() {
        install(&bridge, &cache.join("partial"), note).map_err(unusable)??;
        if !works() {
            return Err(Error::Solver(say!(
                "OR-Tools was installed, but does not load: {}. {}",
                "o OR-Tools foi instalado, mas não carrega: {}. {}",
                problem(),
                without_it()
            )));
        }
    }
    Ok(bridge)
}

fn probe(bridge: &Bridge, solver: &str) -> Result<Probe, ChildError> {
    bridge.call("probe", &[solver], &Budget::unlimited(), |_| Ok(()))
}

fn find_python(solver: &str) -> Result<Probe, Error> {
    let chosen = std::env::var_os("QUADRAT_PYTHON").filter(|name| !name.is_empty());
    let mut causes = Vec::new();
    for python in
        chosen.map_or(vec!["python3".into(), "python".into()], |name| vec![PathBuf::from(name)])
    {
        match probe(
            &Bridge { python: python.clone(), folder: PathBuf::new(), scratch: None },
            solver,
        ) {
            Ok(probe) => return Ok(probe),
            Err(ChildError::NotStarted(error)) => {
                causes.push(format!("{}: {}", python.display(), error.kind()))
            }
            Err(error) => causes.push(format!("{}: {error}", python.display())),
        }
    }
    Err(Error::Solver(say!(
        "this solver needs Python 3.9 or later, and none works ({}): install Python, or name one in QUADRAT_PYTHON. {}",
        "este resolvedor precisa do Python 3.9 ou mais novo, e nenhum funciona ({}): instale o Python, ou indique um em QUADRAT_PYTHON. {}",
        causes.join("; "),
        without_it()
    )))
}

fn cache_folder() -> Result<PathBuf, Error> {
    let chosen =
        std::env::var_os("QUADRAT_CACHE").filter(|name| !name.is_empty()).map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("quadrat")));
    folder.ok_or_else(|| {
        Error::Solver(
            pick(
                "there is no cache folder to install OR-Tools in: name one in QUADRAT_CACHE",
                "não há pasta de cache onde instalar o OR-Tools: indique uma em QUADRAT_CACHE",
            )
            .to_owned(),
        )
    })
}

/// The system lifts the lock however the process ends.
fn lock(cache: &Path, note: &dyn Fn(&str)) -> io::Result<File> {
    fs::create_dir_all(cache)?;
    let file = File::create(cache.join("lock"))?;
    if file.try_lock().is_err() {
        note(pick(
            "Waiting for another Quadrat, which is installing OR-Tools.",
            "Esperando outro Quadrat, que está instalando o OR-Tools.",
        ));
        file.lock()?;
    }
    Ok(file)
}

/// Installs into `partial`, and moves the result into place only when it is whole.
fn install(bridge: &Bridge, partial: &Path, note: &dyn Fn(&str)) -> io::Result<Result<(), Error>> {
    note(&say!(
        "Installing OR-Tools {VERSION} (80 MB, once) in {}.",
        "Instalando o OR-Tools {VERSION} (80 MB, uma só vez) em {}.",
        bridge.folder.display()
    ));
    remove_if_there(partial)?;
    fs::create_dir_all(partial)?;
    let installer = Bridge {
        python: bridge.python.clone(),
        folder: partial.join("wheel"),
        scratch: Some(partial.to_owned()),
    };
    let requirement = format!("ortools=={VERSION}");
    let installed =
        installer.call::<IgnoredAny>("install", &[&requirement], &Budget::unlimited(), |_| Ok(()));
    if installed.is_ok() {
        remove_if_there(&bridge.folder)?;
        fs::rename(&installer.folder, &bridge.folder)?;
    }
    remove_if_there(partial)?;
    Ok(installed.map(drop).map_err(|error| {
        Error::Solver(say!(
            "OR-Tools could not be installed: {error}. Check the network and that this Python has pip, or \
             install it yourself with `{} -m pip install {requirement}`. {}", "não foi possível instalar o OR-Tools: {error}. Confira a rede e se este Python tem o pip, ou instale você mesmo com `{} -m pip install {requirement}`. {}",
            bridge.python.display(), without_it()))
    }))
}

fn remove_if_there(folder: &Path) -> io::Result<()> {
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}
