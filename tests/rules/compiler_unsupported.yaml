code: compiler-unsupported
cases:
  - name: GCC is newer than nvcc accepts
    machine: {stated: {cuda: "12.3", gcc: "13.1"}}
    finds: [error gcc]
    says: nvcc 12.3 refuses GCC 13.1
    first_fix: compile-gcc-12
    healthy: {stated: {gcc: "12.3"}}

  - name: GCC is older than nvcc accepts
    machine: {stated: {cuda: "12.0", gcc: "5.5"}}
    finds: [error gcc]
    healthy: {stated: {gcc: "6.1"}}

  - name: The toolkit's own header refuses a GCC that the table allows
    machine:
      variables: {PATH: /usr/bin}
      files: {/usr/local/cuda/: {}, /usr/bin/gcc: {is_program: true}}
      snapshot:
        inventory:
          toolkits:
            - {root: /usr/local/cuda, nvcc: /usr/local/cuda/bin/nvcc, version: "12.4", newest_gcc: "12"}
          compilers: [{path: /usr/bin/gcc, family: gcc, version: 13.2.0}]
    finds: [error gcc]
    says: it takes up to 12
    healthy:
      snapshot: {inventory: {compilers: [{path: /usr/bin/gcc, family: gcc, version: 12.3.0}]}}

  - name: Clang is newer than nvcc accepts
    machine:
      stated: {cuda: "12.5"}
      variables: {NVCC_CCBIN: /usr/bin/clang}
      files: {/usr/bin/clang: {is_program: true}}
      snapshot: {inventory: {compilers: [{path: /usr/bin/clang, family: clang, version: 18.1.3}]}}
    finds: [error clang]
    healthy: {stated: {cuda: "12.6"}}

  - name: MSVC is newer than nvcc accepts
    machine: {stated: {os: windows, cuda: "12.3", msvc: "19.40"}}
    finds: [error msvc]
    healthy: {stated: {msvc: "19.39"}}

  - name: The C++ library of MSVC refuses a toolkit that accepts the compiler
    machine: {stated: {os: windows, cuda: "13.1", msvc: "19.51"}}
    finds: [error msvc, error msvc-library]
    says: refuses CUDA before 13.2
    healthy: {stated: {cuda: "13.2"}}
