# Helm 4 takes a post-renderer only as a plugin. See docs/fixing.md.
apiVersion: v1
type: postrenderer/v1
name: seaworthy
version: 0.1.0
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: seaworthy
      args: [fix, "-", --fail-on=never]
