//! Concurrent runs, signals and access rights, when a command rewrites a file.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use snapbox::cmd::cargo_bin;

use crate::sandbox::{Sandbox, make_puzzle};

const ACCESS_ACL: &str = "system.posix_acl_access";

fn spawn(sandbox: &Sandbox, arguments: &str) -> Child {
    let mut command = Command::new(cargo_bin!("connect4"));
    command.args(arguments.split(' ')).current_dir(sandbox.join("")).stdout(Stdio::null());
    command.spawn().unwrap()
}

/// Waits until the kernel lists `child` as blocked on a file lock.
fn wait_until_blocked(child: &Child) {
    let (deadline, id) = (Instant::now() + Duration::from_secs(60), format!(" {} ", child.id()));
    let is_waiter = |line: &str| line.contains("->") && line.contains(&id);
    while !fs::read_to_string("/proc/locks").unwrap().lines().any(is_waiter) {
        assert!(Instant::now() < deadline, "the command did not wait for the lock");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn concurrent_prove_runs_keep_every_certificate() {
    let sandbox = Sandbox::new(&[("all.proofs", "")]);
    let start_runs = || {
        [0, 1, 2].map(|index| {
            sandbox.write(&format!("p/{index}.toml"), make_puzzle(&index.to_string(), index));
            spawn(&sandbox, &format!("prove p/{index}.toml --output all.proofs"))
        })
    };
    let finish_runs = |children: [Child; 3]| {
        for mut child in children {
            assert!(child.wait().unwrap().success());
        }
        sandbox.run("verify p --proofs all.proofs").success();
    };

    // Holding the lock makes every run read the old file before any of them writes.
    let lock = File::open(sandbox.join("all.proofs")).unwrap();
    lock.lock().unwrap();
    let children = start_runs();
    children.iter().for_each(wait_until_blocked);
    lock.unlock().unwrap();
    finish_runs(children);

    for _ in 0..10 {
        fs::remove_file(sandbox.join("all.proofs")).unwrap();
        finish_runs(start_runs());
    }
}

#[test]
fn signal_during_a_write_leaves_the_directory_unchanged() {
    let text = make_puzzle("A", 0) + "key = 'a'\n" + &make_puzzle("B", 1);
    let sandbox = Sandbox::new(&[("a.toml", &text)]);
    for arguments in ["verify --fix a.toml", "rate --write a.toml", "prove a.toml"] {
        // With this limit, the first write to a file raises SIGXFSZ.
        let script = format!("ulimit -c 0 && ulimit -f 0 && exec \"$0\" {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).arg(cargo_bin!("connect4")).current_dir(sandbox.join(""));
        assert_eq!(shell.output().unwrap().status.signal(), Some(Signal::SIGXFSZ as i32));
        assert_eq!(sandbox.list_directory(""), ["a.toml"], "{arguments}");
        assert_eq!(sandbox.read_text("a.toml"), text);
    }
}

/// An ACL in the kernel's format: `user::rw-, user:1234:rw-, group::r--, mask::rw-, other::---`.
fn encode_acl() -> Vec<u8> {
    let entries =
        [(1, 6, u32::MAX), (2, 6, 1234), (4, 4, u32::MAX), (16, 6, u32::MAX), (32, 0, u32::MAX)];
    let mut bytes = 2_u32.to_le_bytes().to_vec();
    for (tag, permissions, id) in entries {
        bytes.extend([tag, 0, permissions, 0]);
        bytes.extend(id.to_le_bytes());
    }
    bytes
}

#[test]
fn rewritten_file_keeps_its_owner_mode_and_acl() {
    let text = make_puzzle("A", 0) + "key = 'a'";
    let sandbox = Sandbox::new(&[("with.toml", &text), ("without.toml", &text)]);
    xattr::set(sandbox.join("with.toml"), ACCESS_ACL, &encode_acl()).unwrap();
    fs::set_permissions(sandbox.join("without.toml"), fs::Permissions::from_mode(0o640)).unwrap();
    // A new file inherits this ACL, but the replacement for `without.toml` must not.
    xattr::set(sandbox.join(""), "system.posix_acl_default", &encode_acl()).unwrap();

    for name in ["with.toml", "without.toml"] {
        let path = sandbox.join(name);
        // Only root may change the owner. For another user, this tests the mode and the ACL.
        let _ = chown(&path, Some(1234), Some(5678));
        let get_access_rights = || {
            let file = fs::metadata(&path).unwrap();
            (file.uid(), file.gid(), file.mode(), xattr::get(&path, ACCESS_ACL).unwrap())
        };
        let expected = get_access_rights();
        sandbox.run(&format!("verify --fix {name}")).success().stdout_eq("fixed [..]\n...");
        assert_eq!(get_access_rights(), expected);
    }
}

#[test]
fn rewrite_follows_a_symbolic_link_and_refuses_a_read_only_file() {
    let text = make_puzzle("A", 0) + "key = 'a'";
    let sandbox = Sandbox::new(&[("a.toml", &text), ("b.toml", &text)]);
    symlink("a.toml", sandbox.join("link.toml")).unwrap();
    sandbox.run("verify --fix link.toml").success();
    assert!(sandbox.join("link.toml").is_symlink());
    assert_eq!(sandbox.read_text("a.toml"), make_puzzle("A", 0) + "key = 'e'");

    fs::set_permissions(sandbox.join("b.toml"), fs::Permissions::from_mode(0o444)).unwrap();
    sandbox.run("verify --fix b.toml").code(2).stderr_eq("error: cannot write b.toml: [..]\n");
    assert_eq!(sandbox.read_text("b.toml"), text);
}
