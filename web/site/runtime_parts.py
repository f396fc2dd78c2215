"""What Pyodide 314 has inside it besides Python. Check this list when Pyodide's pin changes.

No package carries these projects' own licence files, so each row names the copyright holders.
"""

_PYTHON = "https://docs.python.org/3.14/license.html"
PUBLIC_DOMAIN = "public domain"

# Name, address, SPDX name of the licence, holders.
ROWS = (
    (
        "Emscripten",
        "https://emscripten.org/",
        "MIT",
        "2010-2014 Emscripten authors; Joyent, Inc. and other Node contributors",
    ),
    (
        "musl",
        "https://musl.libc.org/",
        "MIT",
        "2005-2020 Rich Felker, et al., and the others named in its COPYRIGHT file",
    ),
    ("libc++ and compiler-rt", "https://llvm.org/", "Apache-2.0", "the LLVM Project contributors"),
    ("zlib", "https://zlib.net/", "Zlib", "1995-2024 Jean-loup Gailly and Mark Adler"),
    ("bzip2", "https://sourceware.org/bzip2/", "bzip2-1.0.6", "1996-2010 Julian R Seward"),
    ("liblzma", "https://tukaani.org/xz/", PUBLIC_DOMAIN, ""),
    (
        "Zstandard",
        "https://github.com/facebook/zstd",
        "BSD-3-Clause",
        "Meta Platforms, Inc. and affiliates",
    ),
    ("pyzstd", _PYTHON, "BSD-3-Clause", "2020-present, Ma Lin and contributors"),
    ("SQLite", "https://sqlite.org/", PUBLIC_DOMAIN, ""),
    ("libffi", "https://github.com/libffi/libffi", "MIT", "Anthony Green, Red Hat, Inc and others"),
    (
        "Expat",
        "https://libexpat.github.io/",
        "MIT",
        "1998-2000 Thai Open Source Software Center Ltd and Clark Cooper; Expat maintainers",
    ),
    ("mpdecimal", "https://www.bytereef.org/mpdecimal/", "BSD-2-Clause", "Stefan Krah"),
    (
        "HACL*",
        "https://github.com/hacl-star/hacl-star",
        "MIT",
        "2016-2022 INRIA, CMU and Microsoft Corporation; 2022-2023 HACL* Contributors",
    ),
    (
        "mimalloc",
        "https://github.com/microsoft/mimalloc",
        "MIT",
        "Microsoft Corporation, Daan Leijen",
    ),
    (
        "Mersenne Twister",
        _PYTHON,
        "BSD-3-Clause",
        "1997-2002 Makoto Matsumoto and Takuji Nishimura",
    ),
    ("SipHash", _PYTHON, "MIT", "2013 Marek Majkowski"),
    ("dtoa", _PYTHON, "dtoa", "1991, 2000, 2001 Lucent Technologies"),
    ("cfuhash", _PYTHON, "BSD-3-Clause", "2005 Don Owens"),
    ("Global Unbounded Sequences", _PYTHON, "BSD-2-Clause", "2019, 2020 Jeffrey Roberson"),
    ("uvloop", _PYTHON, "MIT", "2015-2021 MagicStack Inc."),
    ("MiniLZ4", "https://github.com/pierrec/node-lz4", "MIT", "2012 Pierre Curto"),
    (
        "error-stack-parser and stackframe",
        "https://github.com/stacktracejs",
        "MIT",
        "2017 Eric Wendelin and other contributors",
    ),
)
