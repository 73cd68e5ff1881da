types:
  locks:
    depth: rules
    api_versions: ["2015-01-01", "2016-09-01", "2017-04-01", "2020-05-01"]
    methods: [GET, PUT, DELETE]
    tracked: false
    provisioning_state: false
