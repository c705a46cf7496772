code: ptx-too-new
base:
  stated: {gpus: [H100], driver: 535.309.01}
cases:
  - name: The toolkit is a later minor version than the driver knows
    machine: {stated: {cuda: "12.3"}}
    finds: [info minor-version-compatibility]
    says: goes up to CUDA 12.2
    healthy: {stated: {cuda: "12.2"}}

  - name: A package hands the driver PTX from that toolkit
    machine: {plan: [numba==0.61.0], stated: {cuda: "12.3"}}
    finds: [error toolkit]
    healthy: {stated: {cuda: "12.2"}}

  - name: A wheel reaches the GPU only as PTX that the driver cannot compile
    machine: {plan: ["tensorflow[and-cuda]==2.15.1"], stated: {driver: 530.41.03}}
    finds: [error package]
    says: only PTX from CUDA 12.2
    healthy: {stated: {driver: 535.309.01}}

  - name: A program holds only PTX that the driver cannot compile
    machine:
      files: {/opt/app: {is_program: true, kernels: [{capability: "8.0", ptx: "8.3"}]}}
      snapshot: {inventory: {environments: [{kind: file, name: app, path: /opt/app}]}}
    finds: [error build]
    says: the driver compiles up to 8.2
    first_fix: rebuild-sm-90
    healthy:
      files: {/opt/app: {kernels: [{capability: "8.0", ptx: "8.2"}]}}
