// Lists the parts of Pyodide's wasm that the games do not use. split.js moves them to the extras.
//
// The wasm has no names for most of its functions and tables. But the linker lays out the C files
// one after another, so a run of files can be found by a landmark at each end.

const text = Buffer.from;

/**
 * Each range of functions begins at one export, and ends just before another. A mistake here costs
 * only time: a call to any of these functions loads the extras first.
 */
export const UNUSED_CODE = [
  ["PyInit__ctypes", "PyInit_zlib"], // ctypes, subprocess, bz2
  ["PyInit__hmac", "PyInit__bisect"], // hmac, sqlite3, lzma, zstd, array, asyncio
  ["PyInit__csv", "PyInit__heapq"], // csv
  ["PyInit__lsprof", "PyInit__struct"], // the profiler, pickle, queue, random, remote debugging
  ["PyInit__zoneinfo", "PyInit_math"], // zoneinfo
  ["PyInit_cmath", "PyInit_binascii"], // cmath, statistics, decimal
  ["PyInit__md5", "PyInit_atexit"], // hashes, XML, CJK codecs, unicodedata, sockets, test modules
  ["PyInit__symtable", "_Py_Get_Getpath_CodeObject"], // the libraries for hashes, XML and decimal
  ["ffi_prep_cif", "hiwire_intern"], // the library for ctypes
  ["lzma_version_number", "adler32_z"], // the libraries for lzma, SQLite, zstd, OpenGL and bz2
];

/**
 * Each range of constant data begins at one landmark, and ends just before another. A landmark is an
 * export's name, or some bytes. The ranges are in the order of their addresses.
 *
 * Nothing can catch a read of memory, so only the extras may read these. That holds because each
 * range belongs to C files whose code is listed above, or cannot be called at all. tables.js
 * checks it.
 */
export const UNUSED_TABLES = [
  // The docstrings from hmac to asyncio.
  [text("compute_sha224($module, key, msg, /)"), text("Bisection algorithms.")],
  // The tables of the CJK codecs and of unicodedata, which lie between two modules' docstrings.
  [text("Python wrapper for Expat parser."), text("my_double_sum($module, x, y, /)")],
  // The tables of lzma and SQLite, up to SQLite's list of letters without their accents.
  ["ffi_type_void", text("aceinouyyacdeeghijklnorstuuwyzouaiou")],
  // The tables of libc's iconv, from its list of encodings to the last two Hanja of KS X 1001.
  [text("utf8\0char\0"), text("羲詰", "utf16le")],
  // The tables with which C++ prints numbers.
  ["_ZNSt3__213__POW10_SPLITE", "_ZNSt3__218__FLOAT_POW5_SPLITE"],
];

/**
 * The core's code has these numbers, which look like addresses in those tables but are not.
 * They are limits such as the last code point, bit masks, flags, and factors such as a million.
 */
export const PLAIN_NUMBERS = [
  ...[0x10ffff, 0x110000, 0x100000, 0x200000, 0xfffff, 0xfffe0, 0xfff00, 0xffc00, 0xf0000],
  ...[
    0x100004, 0x101000, 0x120000, 0x188002, 0x1c0000, 0x1fc000, 0x1fc07f, 0x200003, 0xe2080,
    0x2a0100,
  ],
  ...[999_999, 1_000_000, 1_000_003, 2_048_000],
];
