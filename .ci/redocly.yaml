extends: [recommended-strict]
telemetry: "off"
rules:
  # The health checks and this document itself cannot be asked for wrongly.
  operation-4xx-response: "off"
  # The events of streams have schemas that only descriptions can point to.
  no-unused-components: "off"
