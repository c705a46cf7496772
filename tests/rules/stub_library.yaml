code: stub-library
base:
  gpus: [H100]
  module: 580.95.05
  files:
    /usr/lib/libcuda.so.1: {version: 580.95.05}
    /opt/cuda/stubs/libcuda.so.1: {role: stub}
cases:
  - name: The stubs folder is on the search path
    machine:
      variables: {LD_LIBRARY_PATH: /opt/cuda/stubs}
    finds: [error libcuda]
    says: libcuda.so.1 that loads is a stub
    first_fix: drop-stubs
    healthy:
      variables: {LD_LIBRARY_PATH: null, LIBRARY_PATH: /opt/cuda/stubs}

  - name: The stub is preloaded
    machine:
      variables: {LD_PRELOAD: /opt/cuda/stubs/libcuda.so.1}
    finds: [error libcuda]
    first_fix: drop-stubs
    healthy:
      variables: {LD_PRELOAD: /usr/lib/libcuda.so.1}
