//! A directory of puzzle files against one file, and the memory of `verify --fix`.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use crate::builds::{UserCrate, connect4_in};
use crate::measure::{Cost, measure, race};
use crate::{cargo, generate, release_binary, workspace};

const HEADER: &str = "[[puzzle]]";

/// Compares one file for each puzzle with one file for all of them.
pub fn compare_layouts(scratch: &Path, file: Option<&Path>) -> io::Result<()> {
    let text: String = match file {
        Some(file) => fs::read_to_string(file)?,
        None => (2..=6).map(|moves| generate(moves, 200, moves)).collect::<Result<_, _>>()?,
    };
    let puzzles: Vec<_> =
        text.split(HEADER).skip(1).map(|body| format!("{HEADER}{body}")).collect();
    let UserCrate(root) = UserCrate::new(scratch, "directory_user", &connect4_in(&workspace()))?;
    fs::write(root.join("build.rs"), r#"fn main() { println!("cargo::rerun-if-changed=all"); }"#)?;
    fs::write(root.join("all.toml"), &text)?;
    fs::write(root.join("few.toml"), puzzles[..puzzles.len().min(60)].concat())?;
    fs::create_dir(root.join("all"))?;
    for (index, puzzle) in puzzles.iter().enumerate() {
        fs::write(root.join(format!("all/{index:05}.toml")), puzzle)?;
    }

    let binary = release_binary()?.canonicalize()?;
    let run_command = |arguments: &&str| {
        measure(Command::new(&binary).args(arguments.split(' ')).current_dir(&root))
    };
    // This has Cargo's default profile, which is incremental.
    let run_check = |expression: &&str| {
        let source = format!("pub static PUZZLES: &[connect4::Puzzle] = {expression};");
        fs::write(root.join("src/lib.rs"), source)?;
        measure(cargo("check", "target").arg("--offline").current_dir(&root))
    };
    for arguments in ["prove all.toml", "prove all", "prove few.toml"] {
        run_command(&arguments)?;
    }

    println!("{} puzzles in one file, and in a file each", puzzles.len());
    print_ratio("verify", race(10, ["verify all.toml", "verify all"], run_command)?);
    let certified = ["verify all.toml --proofs all.proofs", "verify all --proofs all"];
    print_ratio("verify --proofs", race(10, certified, run_command)?);
    let expressions = [
        "&[]",
        r#"connect4::puzzles!("all.toml")"#,
        r#"connect4::puzzles!("all")"#,
        r#"connect4::puzzles!("all.toml", proofs = "all.proofs")"#,
        r#"connect4::puzzles!("all", proofs = "all")"#,
        r#"connect4::puzzles!("few.toml")"#,
        r#"connect4::puzzles!("few.toml", proofs = "few.proofs")"#,
    ];
    let [empty, costs @ ..] = race(5, expressions, run_check)?;
    let added =
        costs.map(|cost| Cost { cpu: cost.cpu - empty.cpu, wall: cost.wall - empty.wall, ..cost });
    print_ratio("puzzles! adds", [added[0], added[1]]);
    print_ratio("puzzles! with proofs adds", [added[2], added[3]]);
    println!("60 puzzles in one file, without and with proofs");
    print_ratio("puzzles! adds", [added[4], added[5]]);
    Ok(())
}

fn print_ratio(label: &str, [first, second]: [Cost; 2]) {
    println!(
        "  {label}: {:.3} s and {:.3} s of CPU, {:.2}x; {:.2}x of wall",
        first.cpu,
        second.cpu,
        second.cpu / first.cpu,
        second.wall / first.wall
    );
}

/// Compares the peak memory of `verify --fix` with that of `verify`, on a file of 14 MB.
pub fn compare_fix_memory(scratch: &Path) -> io::Result<()> {
    let (binary, path) = (release_binary()?, scratch.join("large.toml"));
    let format_puzzle = |index| {
        format!(
            "{HEADER}\nname = \"{index}\"\nmoves = \"dgca\"\nclaim = \"wins in 2\"\nkey = \"a\"\n\n"
        )
    };
    fs::write(&path, (0..192_000).map(format_puzzle).collect::<String>())?;
    let fix = measure(Command::new(&binary).args(["verify", "--fix"]).arg(&path))?;
    let verify = measure(Command::new(&binary).arg("verify").arg(&path))?;
    println!(
        "fixing every puzzle of {} MB takes {:.0} MB, and verifying the result {:.0} MB: {:.2}x",
        fs::metadata(&path)?.len() / 1_000_000,
        fix.megabytes,
        verify.megabytes,
        fix.megabytes / verify.megabytes
    );
    Ok(())
}
