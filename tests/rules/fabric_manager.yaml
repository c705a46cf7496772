code: fabric-manager
base:
  gpus: [H100 80GB HBM3]
  module: 580.95.05
  files:
    /usr/lib/libcuda.so.1: {version: 580.95.05}
cases:
  - name: The driver answers that the system is not ready
    machine:
      cuinit: {library: /usr/lib/libcuda.so.1, init_status: 802}
    finds: [error not-ready]
    first_fix: start-fabric-manager
    healthy: {cuinit: {init_status: 0}}
