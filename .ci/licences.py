"""Fails if a crate that is built into Parvis cannot be used under a permissive licence."""

import subprocess
import sys

from license_expression import AND, OR, LicenseExpression, Licensing

PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "CDLA-Permissive-2.0",
    "ISC",
    "MIT",
    "MIT-0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}


def permits(expression: LicenseExpression | None) -> bool:
    if isinstance(expression, OR):
        return any(map(permits, expression.args))
    if isinstance(expression, AND):
        return all(map(permits, expression.args))
    return str(expression) in PERMISSIVE


def main() -> None:
    command = "cargo tree --workspace --locked --edges normal,build --prefix none --format {l}|{p}"
    lines = subprocess.check_output(command.split(), text=True).splitlines()
    crates = {line.removesuffix(" (*)") for line in lines if line}
    refused = [
        crate
        for crate in sorted(crates)
        # Old manifests write "MIT/Apache-2.0".
        if not permits(Licensing().parse(crate.split("|")[0].replace("/", " OR ")))
    ]
    if refused:
        sys.exit("\n".join(["Not under a permissive licence:", *refused]))
    print(f"{len(crates)} crates, all under a permissive licence")


if __name__ == "__main__":
    main()
