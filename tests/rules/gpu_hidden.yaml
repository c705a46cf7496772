code: gpu-hidden
base:
  gpus: [H100, H100]
  module: 580.95.05
  files:
    /usr/lib/libcuda.so.1: {version: 580.95.05}
cases:
  - name: The list of visible devices is empty
    machine: {variables: {CUDA_VISIBLE_DEVICES: ""}}
    finds: [error cuda-visible-devices]
    says: is set but empty
    first_fix: unset-visible-devices
    healthy: {variables: {CUDA_VISIBLE_DEVICES: null}}

  - name: The list names the number after the last GPU
    machine: {variables: {CUDA_VISIBLE_DEVICES: "2"}}
    finds: [error cuda-visible-devices]
    says: names no GPU of this machine
    first_fix: unset-visible-devices
    healthy: {variables: {CUDA_VISIBLE_DEVICES: "1"}}

  - name: The list names a GPU twice
    machine: {variables: {CUDA_VISIBLE_DEVICES: "0,0"}}
    finds: [error cuda-visible-devices]
    says: names a GPU twice
    first_fix: set-visible-devices
    healthy: {variables: {CUDA_VISIBLE_DEVICES: "0,1"}}

  - name: A Slurm job was given no GPU
    machine: {variables: {CUDA_VISIBLE_DEVICES: "", SLURM_JOB_ID: "7"}}
    finds: [error cuda-visible-devices]
    first_fix: none
    healthy: {variables: {CUDA_VISIBLE_DEVICES: "0"}}

  - name: The driver finds no device under the name of a MIG instance
    machine:
      variables: {CUDA_VISIBLE_DEVICES: MIG-1234}
      cuinit: {library: /usr/lib/libcuda.so.1, init_status: 100}
    finds: [error cuda-visible-devices]
    healthy: {cuinit: null}

  - name: The container lacks the compute capability
    machine:
      variables: {NVIDIA_DRIVER_CAPABILITIES: utility}
      files: null
      snapshot:
        host: {in_container: true}
        device_nodes: &open {state: known, value: [{path: /dev/nvidiactl, usable: true}]}
    finds: [error driver-capabilities]
    first_fix: container-capabilities
    healthy: {variables: {NVIDIA_DRIVER_CAPABILITIES: "utility,compute"}}

  - name: The container was started without GPUs
    machine: {snapshot: {host: {in_container: true}, device_nodes: {state: absent}}}
    finds: [error container]
    first_fix: container-gpus
    healthy: {snapshot: {device_nodes: *open}}

  - name: The device nodes are still missing after a call to the driver
    machine:
      cuinit: {library: /usr/lib/libcuda.so.1, init_status: 100}
      snapshot: {device_nodes: {state: absent}}
    finds: [error no-device-nodes]
    first_fix: create-device-nodes
    healthy: {cuinit: null}

  - name: The user may open the node of no GPU
    machine:
      snapshot:
        device_nodes:
          state: known
          value: [{path: /dev/nvidia0, group: video}, {path: /dev/nvidia1, group: video}]
    finds: [error permissions]
    first_fix: device-access
    healthy:
      snapshot:
        device_nodes:
          value: [{path: /dev/nvidia0, group: video}, {path: /dev/nvidia1, usable: true}]

  - name: The only GPU is reserved for a virtual machine
    machine:
      gpus: null
      snapshot: {gpus: {state: known, value: [{name: H100, capabilities: ["9.0"], bound_to: vfio-pci}]}}
    finds: [error passthrough]
    healthy:
      snapshot: {gpus: {value: [&driven {name: H100, capabilities: ["9.0"], bound_to: nvidia, driven: true}]}}

  - name: The driver offers only one of two GPUs
    machine:
      gpus: null
      snapshot: {gpus: {state: known, value: [*driven, {name: Tesla T4, capabilities: ["7.5"]}]}}
    finds: [info not-driven]
    healthy:
      snapshot: {gpus: {value: [*driven, {name: Tesla T4, capabilities: ["7.5"], driven: true}]}}
