# The public cloud's regions by geography. Pairs and availability zones are recalled, and unverified.
US:
  East US: {pair: westus, zones: true}
  East US 2: {pair: centralus, zones: true}
  Central US: {pair: eastus2, zones: true}
  North Central US: {pair: southcentralus}
  South Central US: {pair: northcentralus, zones: true}
  West Central US: {pair: westus2}
  West US: {pair: eastus}
  West US 2: {pair: westcentralus, zones: true}
  West US 3: {pair: eastus, zones: true}
  Central US EUAP: {pair: eastus2euap}
  East US 2 EUAP: {pair: centraluseuap, zones: true}
Canada:
  Canada Central: {pair: canadaeast, zones: true}
  Canada East: {pair: canadacentral}
Mexico:
  Mexico Central: {zones: true}
South America:
  Brazil South: {pair: southcentralus, zones: true}
  Brazil Southeast: {pair: brazilsouth}
  Chile Central: {zones: true}
Europe:
  North Europe: {pair: westeurope, zones: true}
  West Europe: {pair: northeurope, zones: true}
  Austria East: {zones: true}
  Belgium Central: {zones: true}
  Denmark East: {zones: true}
  France Central: {pair: francesouth, zones: true}
  France South: {pair: francecentral}
  Germany North: {pair: germanywestcentral}
  Germany West Central: {pair: germanynorth, zones: true}
  Italy North: {zones: true}
  Norway East: {pair: norwaywest, zones: true}
  Norway West: {pair: norwayeast}
  Poland Central: {zones: true}
  Spain Central: {zones: true}
  Sweden Central: {pair: swedensouth, zones: true}
  Sweden South: {pair: swedencentral}
  Switzerland North: {pair: switzerlandwest, zones: true}
  Switzerland West: {pair: switzerlandnorth}
UK:
  UK South: {pair: ukwest, zones: true}
  UK West: {pair: uksouth}
Middle East:
  Israel Central: {zones: true}
  Qatar Central: {zones: true}
  UAE Central: {pair: uaenorth}
  UAE North: {pair: uaecentral, zones: true}
Africa:
  South Africa North: {pair: southafricawest, zones: true}
  South Africa West: {pair: southafricanorth}
Asia Pacific:
  East Asia: {pair: southeastasia, zones: true}
  Southeast Asia: {pair: eastasia, zones: true}
  Australia Central: {pair: australiacentral2}
  Australia Central 2: {pair: australiacentral}
  Australia East: {pair: australiasoutheast, zones: true}
  Australia Southeast: {pair: australiaeast}
  Central India: {pair: southindia, zones: true}
  South India: {pair: centralindia}
  West India: {pair: southindia}
  Jio India Central: {pair: jioindiawest}
  Jio India West: {pair: jioindiacentral}
  Indonesia Central: {zones: true}
  Japan East: {pair: japanwest, zones: true}
  Japan West: {pair: japaneast, zones: true}
  Korea Central: {pair: koreasouth, zones: true}
  Korea South: {pair: koreacentral}
  Malaysia West: {zones: true}
  New Zealand North: {zones: true}
