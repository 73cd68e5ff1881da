namespace: Microsoft.BotService
# Azure checks a channel's credentials with the other service. Here any are accepted.
shared:
  api_versions: [2021-05-01-preview, "2022-09-15"]
types:
  botServices:
    location_optional: true
    write_only: [properties.developerAppInsightsApiKey, properties.luisKey]
    defaults:
      properties:
        iconUrl: https://docs.botframework.com/static/devportal/client/images/bot-framework-default.png
        isCmekEnabled: false
        isStreamingSupported: false
        disableLocalAuth: false
        schemaTransformationVersion: "1.3"
    computed: {properties.endpointVersion: "3.0"}
  botServices/channels:
    inherits_location: true
    provisioning_state: false
    created_with_parent:
      WebChatChannel:
        properties:
          channelName: WebChatChannel
          properties: {sites: [{siteName: Default Site, isEnabled: true, isWebchatPreviewEnabled: true}]}
    each: {properties.properties.sites: {defaults: {siteId: "{text:11}"}}}
    write_only:
      - properties.properties.appSecret
      - properties.properties.authToken
      - properties.properties.clientSecret
      - properties.properties.password
      - properties.properties.signingSecret
      - properties.properties.verificationToken
    actions:
      listChannelWithKeys: {id: "{id}", name: "{name}", location: "{own:location}", properties: "{own:properties}"}
  botServices/connections:
    inherits_location: true
    write_only: [properties.clientSecret]
    computed: {properties.settingId: "{guid}"}
