code: known-issue
cases:
  - name: A toolkit accepts a compiler that it fails with
    machine: {stated: {cuda: "12.4", gcc: "13.3"}}
    finds: [warning cuda124-gcc133-amx]
    healthy: {stated: {gcc: "13.2"}}

  - name: A cuDNN build fails on one generation of GPUs
    machine: {stated: {gpus: [Tesla T4], cuda: "9.2", cudnn: 7.6.5}}
    finds: [warning cudnn7-cuda9-turing]
    healthy: {stated: {cuda: "10.0"}}

  - name: A driver fails only under WSL
    machine: {stated: {os: wsl, driver: "555.99"}}
    finds: [warning wsl-driver555-containers]
    healthy: {stated: {os: windows}}

  - name: A package always fails with one CUDA and cuDNN
    machine: {plan: [caffe], stated: {cuda: "7.5", cudnn: 5.0.5}}
    finds: [error caffe-cudnn5-cuda75]
    healthy: {stated: {cuda: "8.0"}}

  - name: A wheel's own CUDA fails on one GPU
    machine: {plan: [torch==2.3.1+cu121], stated: {gpus: [H20]}}
    finds: [warning cublas121-h20]
    healthy: {plan: [torch==2.4.1+cu124]}
