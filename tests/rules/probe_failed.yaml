code: probe-failed
base:
  gpus: [H100]
  module: 580.95.05
  files:
    /usr/lib/libcuda.so.1: {version: 580.95.05}
cases:
  - name: The driver does not start, and no other rule has the cause
    machine:
      cuinit: {library: /usr/lib/libcuda.so.1, init_status: 999}
    finds: [error driver-start]
    says: cuInit returned 999
    first_fix: none
    healthy: {cuinit: {init_status: 0}}

  - name: The call to the driver gave no answer
    machine: {snapshot: {driver_call: {state: failed, origin: the call timed out}}}
    finds: [warning driver-start]
    says: the call timed out
    healthy: {snapshot: {driver_call: null}}

  - name: Probes crash, hang or cannot read their files
    machine:
      snapshot:
        inventory:
          failures:
            - {path: /opt/a.so, outcome: crashed, detail: signal 11}
            - {path: /opt/b.so, outcome: timed-out, detail: 5 seconds}
            - {path: /opt/c.so, outcome: unreadable, detail: permission denied}
    finds: [warning crashed, warning timed-out, warning unreadable]
    says: "/opt/a.so crashed when it was probed: signal 11"
    healthy: {snapshot: {inventory: {failures: []}}}

  - name: Files are read but not loaded
    machine:
      snapshot:
        inventory:
          failures:
            - {path: /opt/a.so, outcome: refused, detail: another user owns it}
            - {path: /opt/b.so, outcome: not-loadable, detail: a dependency is missing}
    finds: [info refused, info not-loadable]
    says: /opt/a.so was only read, not run
    healthy: {snapshot: {inventory: {failures: []}}}
