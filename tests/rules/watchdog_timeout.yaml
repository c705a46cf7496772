code: watchdog-timeout
base:
  snapshot:
    host: {os: windows, distro: null, glibc: null, tdr: {}}
cases:
  - name: Timeout detection is off
    machine: {snapshot: {host: {tdr: {level: 0}}}}
    finds: [warning tdr-off]
    healthy: {snapshot: {host: {tdr: {level: 3}}}}

  - name: The delay is a value of the wrong type
    machine: {snapshot: {host: {tdr: {is_delay_mistyped: true}}}}
    finds: [warning tdr-type]
    first_fix: watchdog
    healthy: {snapshot: {host: {tdr: {is_delay_mistyped: false}}}}

  - name: The delay is shorter than usual
    machine: {snapshot: {host: {tdr: {delay: 1}}}}
    finds: [warning tdr]
    first_fix: watchdog
    healthy: {snapshot: {host: {tdr: {delay: 2}}}}

  - name: The user has set a longer delay
    machine: {snapshot: {host: {tdr: {delay: 30}}}}
    finds: [info tdr]
    says: for 30 seconds
    healthy: {snapshot: {host: {tdr: {delay: null}}}}

  - name: A GPU in WDDM mode is under the watchdog
    machine:
      snapshot: {gpus: {state: known, value: [{name: Tesla T4, capabilities: ["7.5"], driver_model: WDDM}]}}
    finds: [info tdr]
    says: for 2 seconds
    healthy:
      snapshot: {gpus: {value: [{name: Tesla T4, capabilities: ["7.5"], driver_model: TCC}]}}
