//! Replaces files atomically, so that a failure, a signal or a concurrent run loses no data.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use connect4::puzzle::printable;
use same_file::Handle;

use crate::failure::Failure;

/// Creates or replaces the file at `path`. A failure or a signal leaves the old file whole, and no
/// temporary file. The file keeps its owner, its permissions and its ACL, or is not written.
pub fn replace_file(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    write_atomically(path, contents).map_err(|error| describe_error(path, &error))
}

/// Locks the file at `path`, and [replaces](replace_file) it with what `edit` makes of it. Another
/// process that calls this for the same file waits, and then sees the new contents.
///
/// If the file does not exist, `edit` gets an empty one.
pub fn update_file(
    path: &Path,
    edit: impl FnOnce(&File) -> Result<Vec<u8>, Failure>,
) -> Result<(), Failure> {
    // Locking a new file creates it, and a signal must not leave it empty. Signals stay enabled for
    // an existing file, since the wait for its lock has no bound.
    let is_new = !path.exists();
    let _signal_guard = is_new.then(platform::defer_signals);
    let file = lock_file(path).map_err(|error| describe_error(path, &error))?;
    let result = edit(file.as_file()).and_then(|contents| replace_file(path, &contents));
    if result.is_err() && is_new && fs::metadata(path).is_ok_and(|metadata| metadata.len() == 0) {
        // The error to report is the first one.
        let _ = fs::canonicalize(path).and_then(fs::remove_file);
    }
    result
}

fn describe_error(path: &Path, error: &io::Error) -> Failure {
    let name = path.display().to_string();
    Failure::new(format!("cannot write {}: {error}", printable(&name))).in_file(&name)
}

/// Opens or creates the file at `path`, with an exclusive lock that lasts until it is dropped.
fn lock_file(path: &Path) -> io::Result<Handle> {
    require_writable(path)?;
    loop {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.lock()?;
        // The previous holder of the lock may have replaced or removed the file.
        let locked = Handle::from_file(file)?;
        match Handle::from_path(path) {
            Ok(current) if current == locked => return Ok(locked),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
}

fn require_writable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not a regular file"));
    }
    Ok(())
}

fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    require_writable(path)?;
    // Renaming over a symbolic link would replace the link, and leave its target unchanged.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let _signal_guard = platform::defer_signals();
    let mut file = AtomicWriteFile::open(&target)?;
    if target.exists() {
        platform::copy_access_rights(&target, file.as_file())?;
    }
    file.write_all(contents)?;
    // On Linux the file has no name until `commit`, so not even SIGKILL leaves it behind while the
    // slow part runs.
    file.sync_all()?;
    file.commit()
}

#[cfg(unix)]
mod platform {
    use std::ffi::OsString;
    use std::fs::{self, File};
    use std::io::{self, ErrorKind};
    use std::os::unix::fs::{MetadataExt, fchown};
    use std::path::Path;

    use nix::sys::signal::{SigSet, SigmaskHow};
    use xattr::{FileExt, XAttrs};

    /// Restores the signal mask when it is dropped, which delivers any pending signal.
    pub struct SignalGuard(SigSet);

    /// Blocks every signal. The mask is per thread, so no other thread may be running.
    pub fn defer_signals() -> SignalGuard {
        let previous_mask = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK);
        SignalGuard(previous_mask.expect("`SIG_BLOCK` is a valid operation"))
    }

    impl Drop for SignalGuard {
        fn drop(&mut self) {
            self.0.thread_set_mask().expect("`SIG_SETMASK` is a valid operation");
        }
    }

    /// Gives the empty file `new` the owner, the extended attributes and the mode of `old`.
    pub fn copy_access_rights(old: &Path, new: &File) -> io::Result<()> {
        let explain =
            |what: &str, error| io::Error::other(format!("{what} cannot be kept: {error}"));
        let (old_metadata, new_metadata) = (fs::metadata(old)?, new.metadata()?);
        let (uid, gid) = (old_metadata.uid(), old_metadata.gid());
        if (new_metadata.uid(), new_metadata.gid()) != (uid, gid) {
            fchown(new, Some(uid), Some(gid)).map_err(|error| explain("its owner", error))?;
        }
        copy_attributes(old, new).map_err(|error| explain("its extended attributes", error))?;
        new.set_permissions(old_metadata.permissions())
    }

    /// Linux stores an ACL as an extended attribute. With an ACL, the group bits of the mode are
    /// its mask, so copying the mode alone could widen the rights of the group.
    fn copy_attributes(old: &Path, new: &File) -> io::Result<()> {
        // `new` may have inherited the default ACL of its directory.
        let mut names = select_attributes(new.list_xattr())?;
        names.extend(select_attributes(xattr::list(old))?);
        for name in names {
            match (xattr::get(old, &name)?, new.get_xattr(&name)?) {
                (old_value, new_value) if old_value == new_value => {}
                (Some(value), _) => new.set_xattr(&name, &value)?,
                (None, _) => new.remove_xattr(&name)?,
            }
        }
        Ok(())
    }

    /// The attributes to copy. The system maintains the others, such as a hash of the contents.
    fn select_attributes(names: io::Result<XAttrs>) -> io::Result<Vec<OsString>> {
        let is_copied = |name: &OsString| {
            let prefixes = ["system.", "user.", "security.selinux"];
            prefixes.iter().any(|prefix| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
        };
        match names {
            Err(error) if error.kind() == ErrorKind::Unsupported => Ok(Vec::new()),
            names => Ok(names?.filter(is_copied).collect()),
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::{fs, io, path::Path};

    pub struct SignalGuard;

    pub fn defer_signals() -> SignalGuard {
        SignalGuard
    }

    pub fn copy_access_rights(old: &Path, new: &fs::File) -> io::Result<()> {
        new.set_permissions(fs::metadata(old)?.permissions())
    }
}
