code: gpu-too-new
cases:
  - name: The toolkit has no target of the GPU's major version
    machine: {stated: {gpus: [H100], cuda: "11.7"}}
    finds: [error toolkit]
    says: the first toolkit that can is 11.8
    healthy: {stated: {cuda: "11.8"}}

  - name: A stated toolkit has only an earlier target of that major version
    machine: {stated: {gpus: [RTX 4090], cuda: "11.7"}}
    finds: [error toolkit]
    says: does run on it
    healthy: {stated: {cuda: "11.8"}}

  - name: An installed toolkit has only an earlier target of that major version
    machine:
      gpus: [RTX 4090]
      files: {/usr/local/cuda/: {}}
      snapshot: {inventory: {toolkits: [{root: /usr/local/cuda, version: "11.7"}]}}
    finds: [warning toolkit]
    healthy: {gpus: [RTX 3090]}

  - name: The GPU is past the last that cuDNN supports
    machine: {stated: {gpus: [H100], cuda: "11.8", cudnn: 8.2.4}}
    finds: [error cudnn]
    healthy: {stated: {cudnn: 8.6.0}}

  - name: The GPU is newer than every CUDA that cuDNN is built for
    machine: {stated: {gpus: [A100-SXM4-40GB], cudnn: 7.1.4}}
    finds: [error cudnn]
    healthy: {stated: {gpus: [Tesla V100-PCIE-16GB]}}

  - name: A wheel has no kernels for the GPU
    machine: {plan: [torch==2.7.1+cu126], stated: {gpus: [RTX 5090]}}
    finds: [error package]
    first_fix: install-torch-2.7.1-cu128
    healthy: {plan: [torch==2.7.1+cu128]}

  - name: A wheel reaches the GPU only as PTX
    machine: {plan: ["tensorflow[and-cuda]==2.15.1"], stated: {gpus: [H100]}}
    finds: [warning only-ptx]
    healthy: {stated: {gpus: [RTX 4090]}}

  - name: A program has machine code only for an earlier GPU
    machine:
      stated: {gpus: [H100]}
      files: {/opt/app: {is_program: true, kernels: [{capability: "8.0"}]}}
      snapshot: &app {inventory: {environments: [{kind: file, name: app, path: /opt/app}]}}
    finds: [error build]
    first_fix: rebuild-sm-90
    healthy:
      files: {/opt/app: {kernels: [{capability: "8.0", ptx: "8.0"}]}}

  - name: A library that the program loads has no kernels for the GPU
    machine:
      stated: {gpus: [H100]}
      files:
        /opt/app: {is_program: true, needed: [libcublas.so.11]}
        /usr/lib/libcublas.so.11: {kernels: [{capability: "8.0"}]}
      snapshot: *app
    finds: [error library]
    healthy: {stated: {gpus: [RTX 4090]}}
