fn main() {
    // `include_dir!` cannot tell Cargo that a new file belongs in the binary.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=web");
}
