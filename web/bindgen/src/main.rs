//! Turns the compiled engine into what the page embeds: `bindings.js` and `engine.wasm.gz`.

use std::{env, fs, io::Write, path::Path};

use anyhow::{Result, bail};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, compiled, folder] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("give the compiled engine, and a folder to write into");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).no_modules(true)?;
    let mut output =
        bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;

    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&output.wasm_mut().emit_wasm())?;
    let folder = Path::new(folder);
    fs::create_dir_all(folder)?;
    fs::write(folder.join("engine.wasm.gz"), packed.finish()?)?;
    fs::write(folder.join("bindings.js"), output.js())?;
    Ok(())
}
