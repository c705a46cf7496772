code: toolkit-mismatch
cases:
  - name: A package does not accept the stated toolkit
    machine: {plan: [numba==0.63.0], stated: {cuda: "13.0"}}
    finds: [error package]
    healthy: {stated: {cuda: "12.9"}}

  - name: An extension would be compiled with another minor version than its framework's
    machine: {plan: [torch==2.6.0+cu124, flash-attn==2.7.3], stated: {cuda: "12.5"}}
    finds: [warning extension-minor]
    healthy: {stated: {cuda: "12.4"}}

  - name: An extension would be compiled with another major version than its framework's
    machine: {plan: [torch==2.6.0+cu124, flash-attn==2.7.3], stated: {cuda: "11.8"}}
    finds: [error extension, error package]
    says: needs a CUDA 12 toolkit, not 11.8
    healthy: {plan: [torch==2.6.0+cu118, flash-attn==2.7.3]}

  - name: CUDA_HOME and PATH lead to different toolkits
    machine:
      variables: {PATH: /opt/new/bin, CUDA_HOME: /opt/old}
      files: {/opt/new/bin/nvcc: {is_program: true}, /opt/old/: {}}
      snapshot:
        inventory:
          toolkits:
            - {root: /opt/new, version: "12.4", nvcc: /opt/new/bin/nvcc, launchers: [/opt/new/bin/nvcc]}
            - {root: /opt/old, version: "12.3"}
    finds: [warning two-toolkits]
    first_fix: align-cuda-home
    healthy: {variables: {CUDA_HOME: /opt/new}}

  - name: The toolkit is of another major version than the installed framework's
    machine:
      stated: {cuda: "13.0"}
      snapshot:
        inventory:
          environments:
            - name: /venv
              frameworks:
                - {id: torch, title: PyTorch, distribution: torch, version: 2.6.0, gpu_build: true, cuda: "12.4"}
    finds: [warning framework]
    healthy: {stated: {cuda: "12.9"}}

  - name: The toolkit has nvcc but no cicc
    machine:
      files: {/usr/local/cuda/: {}}
      snapshot:
        inventory:
          toolkits: [{root: /usr/local/cuda, version: "12.4", nvcc: /usr/local/cuda/bin/nvcc, lacks_cicc: true}]
    finds: [warning no-cicc]
    healthy:
      snapshot:
        inventory:
          toolkits: [{root: /usr/local/cuda, version: "12.4", nvcc: /usr/local/cuda/bin/nvcc}]
