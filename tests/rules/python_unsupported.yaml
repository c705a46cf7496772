code: python-unsupported
cases:
  - name: The framework has no wheel for so new a Python
    machine: {plan: [torch==2.4.1], stated: {python: "3.13"}}
    finds: [error python]
    healthy: {stated: {python: "3.12"}}

  - name: The framework has no wheel for so old a Python
    machine: {plan: [torch==2.5.0], stated: {python: "3.8"}}
    finds: [error python]
    healthy: {stated: {python: "3.9"}}

  - name: Another pinned requirement has no wheel for this Python
    machine: {plan: [torch==2.6.0, numpy==1.26.4], stated: {python: "3.13"}}
    finds: [error no-wheel]
    says: numpy==1.26.4
    healthy: {stated: {python: "3.12"}}

  - name: The wheel needs a newer C library
    machine: {plan: [torch==2.8.0], stated: {python: "3.12", glibc: "2.27"}}
    finds: [error glibc]
    says: needs glibc 2.28
    healthy: {stated: {glibc: "2.28"}}
