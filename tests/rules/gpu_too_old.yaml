code: gpu-too-old
cases:
  - name: The driver has dropped the GPU
    machine: {stated: {gpus: [GTX 1080], driver: 590.48.01}}
    finds: [error driver]
    says: the last branch that does is R580
    first_fix: go-driver-580
    healthy: {stated: {driver: 580.196.07}}

  - name: No one driver drives both GPUs
    machine: {stated: {gpus: [Tesla K80, RTX 4090]}}
    finds: [error no-common-driver]
    first_fix: none
    healthy: {stated: {gpus: [Tesla K80, RTX 3090]}}

  - name: The toolkit has dropped the GPU
    machine: {stated: {gpus: [Tesla V100-PCIE-16GB], cuda: "13.0"}}
    finds: [error toolkit]
    says: the last toolkit for this GPU is 12.9
    first_fix: pin-cuda-12.9
    healthy: {stated: {cuda: "12.9"}}

  - name: The cuDNN release has dropped the GPU
    machine: {stated: {gpus: [Tesla V100-PCIE-16GB], cuda: "12.9", cudnn: 9.11.0}}
    finds: [error cudnn]
    first_fix: pin-cudnn-9.10.2
    healthy: {stated: {cudnn: 9.10.2}}

  - name: Only early releases of the stated cuDNN run on the GPU
    machine: {stated: {gpus: [Tesla V100-PCIE-16GB], cudnn: "9"}}
    finds: [warning cudnn]
    says: 9.11.0 does not
    healthy: {stated: {cudnn: "9.10"}}

  - name: A wheel has dropped the GPU
    machine: {plan: [torch==2.8.0+cu128], stated: {gpus: [GTX 1080]}}
    finds: [error package]
    first_fix: install-torch-2.8.0-cu126
    healthy: {plan: [torch==2.8.0+cu126]}

  - name: A wheel has kernels for the GPU, but its cuDNN has dropped it
    machine: {plan: [torch==2.6.0+cu118], stated: {gpus: [Tesla K80]}}
    finds: [error package-cudnn]
    healthy: {plan: [torch==2.3.1+cu118]}

  - name: A program has kernels only for a later GPU
    machine:
      stated: {gpus: [A100-SXM4-40GB]}
      files: {/opt/app: {is_program: true, kernels: [{capability: "8.6"}]}}
      snapshot: {inventory: {environments: [{kind: file, name: app, path: /opt/app}]}}
    finds: [error build]
    first_fix: rebuild-sm-80
    healthy: {stated: {gpus: [RTX 3090]}}

  - name: A framework compiles its kernels with a CUDA that has dropped the GPU
    machine:
      stated: {gpus: [Tesla V100-PCIE-16GB]}
      files: {/venv/runtime.so: {}}
      snapshot:
        inventory:
          environments:
            - name: /venv
              frameworks:
                - {id: cupy, title: CuPy, distribution: cupy-cuda13x, version: 13.6.0,
                   gpu_build: true, cuda: "13", steps: [{name: /venv/runtime.so}]}
    finds: [error package]
    healthy: {stated: {gpus: [Tesla T4]}}
