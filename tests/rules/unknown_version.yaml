code: unknown-version
cases:
  - name: The GPU's compute capability is not known
    machine: {snapshot: {gpus: {state: known, value: [{name: A new GPU}]}}}
    finds: [warning gpu]
    says: The compute capability of A new GPU is not known
    healthy: {snapshot: {gpus: {value: [{name: A new GPU, capabilities: ["12.0"]}]}}}

  - name: The compute capability is not in the tables
    machine: {stated: {gpus: [sm_129], cuda: "13.0"}}
    finds: [warning gpu]
    says: Compute capability 12.9
    healthy: {stated: {gpus: [sm_121]}}

  - name: The GPU's name has several meanings
    machine: {stated: {gpus: [GT 730]}}
    finds: [warning ambiguous-gpu]
    healthy: {stated: {gpus: [GTX 780]}}

  - name: A stated driver is newer than any in the tables
    machine: {stated: {gpus: [H100], driver: "990.10"}}
    finds: [warning driver]
    healthy: {stated: {driver: 620.70.10}}

  - name: Such a driver is seen to drive the GPU
    machine: {gpus: [H100], module: "990.10"}
    finds: [info driver]
    healthy: {module: 620.70.10}

  - name: The CUDA version was never released
    machine: {stated: {cuda: "12.7"}}
    finds: [warning cuda]
    healthy: {stated: {cuda: "12.8"}}

  - name: The cuDNN version is not in the tables
    machine: {stated: {cudnn: 8.10.0}}
    finds: [warning cudnn]
    says: cannot be checked
    healthy: {stated: {cudnn: 8.9.7}}

  - name: A Jetson's JetPack is not known
    machine: {stated: {gpus: [Jetson AGX Orin], cuda: "12.6"}}
    finds: [warning jetpack]
    healthy: {snapshot: {host: {arch: aarch64, l4t: 36.4.3}}}

  - name: The tables do not say which GPUs a wheel was built for
    machine: {plan: [torch==1.0.1.post2], stated: {gpus: [GTX 1080]}}
    finds: [warning package]
    says: does not say which GPUs
    healthy: {plan: [torch==1.0.1]}

  - name: A package's name is misspelt
    machine: {plan: [troch]}
    finds: [warning package]
    says: troch is not in the knowledge base
    healthy: {plan: [torch]}

  - name: The pinned release does not exist
    machine: {plan: [torch==2.4.2]}
    finds: [warning package]
    says: The nearest are 2.4.1 and 2.5.0
    healthy: {plan: [torch==2.4.1]}

  - name: A requirement's marker turns on a Python that is not known
    machine: {plan: ["torch==2.6.0; python_version >= '3.10'"]}
    finds: [warning marker]
    healthy: {stated: {python: "3.10"}}

  - name: A framework is listed, but its files were not found
    machine:
      snapshot:
        inventory:
          environments:
            - name: /venv
              frameworks: [{id: torch, title: PyTorch, distribution: torch, version: 2.6.0, is_unread: true}]
    finds: [warning files]
    healthy:
      snapshot:
        inventory:
          environments:
            - name: /venv
              frameworks: [{id: torch, title: PyTorch, distribution: torch, version: 2.6.0, gpu_build: true}]

  - name: A sysroot holds nothing of CUDA
    machine: {snapshot: {host: {is_sysroot: true, kernel: ""}}}
    finds: [warning sysroot]
    healthy:
      files: {/usr/lib/libcudart.so.12: {version: "12.4"}}
