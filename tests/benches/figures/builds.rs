//! What `connect4` adds to a user's `cargo check`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use crate::measure::{Cost, measure, output, race};
use crate::{cargo, generate, release_binary, workspace};

pub fn puzzles_macro(scratch: &Path, file: Option<&Path>) -> io::Result<()> {
    let puzzles: String = match file {
        Some(file) => fs::read_to_string(file)?,
        None => (2..=6).map(|moves| generate(moves, 200, moves)).collect::<Result<_, _>>()?,
    };
    let user = UserCrate::new(scratch, "puzzle_user", &connect4_in(&workspace()))?;
    let (binary, file) = (release_binary()?, user.0.join("puzzles.toml"));
    let check = |list| user.check_puzzles(list);
    let jobs: [&dyn Fn() -> io::Result<Cost>; 3] =
        [&|| check("&[]"), &|| check("connect4::puzzles!(\"puzzles.toml\")"), &|| {
            measure(Command::new(&binary).args(["verify", "--threads", "1"]).arg(&file))
        }];

    for copies in [1, 10] {
        let renamed = |copy| puzzles.replace("name = \"", &format!("name = \"{copy} "));
        let text: String = (0..copies).map(renamed).collect();
        fs::write(&file, &text)?;
        let [bare, full, verify] = race(5, jobs, |job| job())?;
        println!(
            "{} puzzles: the macro adds {:.2} s and {:.0} MB; verify takes {:.2} s and {:.0} MB",
            text.matches("[[puzzle]]").count(),
            full.wall - bare.wall,
            full.megabytes - bare.megabytes,
            verify.wall,
            verify.megabytes
        );
    }
    Ok(())
}

pub fn proofs(scratch: &Path, file: Option<&Path>) -> io::Result<()> {
    let user = UserCrate::new(scratch, "proofs_user", &connect4_in(&workspace()))?;
    let path = user.0.join("puzzles.toml");
    fs::write(&path, file.map_or_else(|| generate(14, 50, 1), fs::read_to_string)?)?;
    let prove = measure(Command::new(release_binary()?).arg("prove").arg(&path))?;
    let bytes = fs::metadata(path.with_extension("proofs"))?.len();
    println!("prove takes {:.1} s of CPU, and writes {} KB", prove.cpu, bytes / 1000);

    let lists = [
        "&[]",
        r#"connect4::puzzles!("puzzles.toml")"#,
        r#"connect4::puzzles!("puzzles.toml", proofs = "puzzles.proofs")"#,
        "{ connect4::assert_solution!(); &[] }",
    ];
    let [bare, costs @ ..] = race(3, lists, |list| user.check_puzzles(list))?;
    for (job, cost) in ["searching", "checking proofs", "assert_solution!"].iter().zip(costs) {
        println!(
            "{job} adds {:.3} s of CPU, {:.3} s of wall",
            cost.cpu - bare.cpu,
            cost.wall - bare.wall
        );
    }
    Ok(())
}

/// Compares with syn or, if there is one, with the commit `against`.
pub fn cold(scratch: &Path, against: Option<&str>) -> io::Result<()> {
    let (name, dependency) = match against {
        Some(commit) => (commit, connect4_in(&extract(commit, scratch)?)),
        None => ("syn", "syn = \"2\"".into()),
    };
    let theirs = UserCrate::new(scratch, "baseline_user", &dependency)?;
    let ours = UserCrate::new(scratch, "cold_user", &connect4_in(&workspace()))?;
    let types_only = connect4_in(&workspace()) + "\nconnect4.default-features = false";
    let light = UserCrate::new(scratch, "light_user", &types_only)?;

    // Cargo builds a dependency incrementally only if it is given by a path.
    for (source, incremental) in
        [("git or a registry", Incremental::Off), ("a path", Incremental::On)]
    {
        let [theirs, ours, light] = race(3, [&theirs, &ours, &light], |user| {
            fs::remove_dir_all(user.0.join("target"))?;
            user.check(incremental)
        })?;
        println!(
            "a cold check, with connect4 as from {source}, against {:.2} s of CPU for {name}",
            theirs.cpu
        );
        for (features, Cost { cpu, wall, .. }) in
            [("default features", ours), ("types only", light)]
        {
            println!(
                "  {features}: {cpu:.2} s of CPU, {:.2}x, and {wall:.2} s of wall",
                cpu / theirs.cpu
            );
        }
    }
    Ok(())
}

/// Copies the workspace as it was at `commit` to a folder under `scratch`.
fn extract(commit: &str, scratch: &Path) -> io::Result<PathBuf> {
    let archive = scratch.join("earlier.tar");
    output(
        Command::new("git").args(["archive", "--prefix=earlier/", "-o"]).arg(&archive).arg(commit),
    )?;
    output(Command::new("tar").arg("-xf").arg(&archive).current_dir(scratch))?;
    Ok(scratch.join("earlier"))
}

/// The line of a manifest that depends on the `connect4` of a workspace.
pub fn connect4_in(workspace: &Path) -> String {
    format!("connect4.path = {:?}", workspace.join("typelevel"))
}

#[derive(Clone, Copy)]
enum Incremental {
    Off,
    On,
}

/// The folder of an empty crate with one dependency.
pub struct UserCrate(pub PathBuf);

impl UserCrate {
    /// Makes the crate, and checks it once, which fetches what it needs.
    pub fn new(scratch: &Path, name: &str, dependency: &str) -> io::Result<Self> {
        let folder = scratch.join(name);
        fs::create_dir_all(folder.join("src"))?;
        let manifest = format!(
            "[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[dependencies]\n{dependency}\n"
        );
        fs::write(folder.join("Cargo.toml"), manifest)?;
        fs::write(folder.join("src/lib.rs"), "")?;
        // Both sides of a comparison get the workspace's versions of other crates.
        fs::copy(workspace().join("Cargo.lock"), folder.join("Cargo.lock"))?;
        output(cargo("check", "target").current_dir(&folder))?;
        Ok(Self(folder))
    }

    /// Checks the crate with `list` as its puzzles.
    fn check_puzzles(&self, list: &str) -> io::Result<Cost> {
        let source = format!("pub static PUZZLES: &[connect4::Puzzle] = {list};");
        fs::write(self.0.join("src/lib.rs"), source)?;
        self.check(Incremental::Off)
    }

    fn check(&self, incremental: Incremental) -> io::Result<Cost> {
        let mut check = cargo("check", "target");
        match incremental {
            Incremental::Off => check.env("CARGO_INCREMENTAL", "0"),
            Incremental::On => check.env("CARGO_INCREMENTAL", "1"),
        };
        measure(check.arg("--offline").current_dir(&self.0))
    }
}
