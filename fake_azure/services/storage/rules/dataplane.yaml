# The data planes' Python applies these by name.
namespace: Microsoft.Storage
rules:
  - name: storage.firewall-admits-caller
    says: >-
      An account's data is reached only from an address that its firewall admits, and from none while public
      network access is disabled.
    error:
      status: 403
      code: AuthorizationFailure
      message: This request is not authorized to perform this operation.
    confidence: reported
    evidence:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/2977
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/15683
    caveat: >-
      Every caller is at 203.0.113.10, outside any virtual network. Service properties pass the firewall: that
      is inferred from these reports, in which the account applies and its container fails. azurerm issue
      33454 tells of queue properties being refused.

  - name: storage.https-only
    says: An account that requires secure transfer refuses HTTP.
    error:
      code: AccountRequiresHttps
      message: The account being accessed does not support http.
    confidence: unverified

  - name: storage.secondary-is-read-only
    says: A secondary endpoint serves reads only.
    error:
      status: 403
      code: InsufficientAccountPermissions
      message: Write operations are not allowed.
    confidence: unverified

  - name: storage.token-holds
    says: A bearer token is genuine, unexpired, and was obtained for storage.
    error:
      status: 401
      code: InvalidAuthenticationInfo
      message: >-
        Server failed to authenticate the request. Please refer to the information in the www-authenticate
        header.
    confidence: unverified

  - name: storage.credentials-required
    says: A request without credentials can only read what a container's access level makes public.
    error:
      status: 401
      code: NoAuthenticationInformation
      message: >-
        Server failed to authenticate the request. Please refer to the information in the www-authenticate
        header.
    confidence: unverified
    caveat: Before version 2019-12-12, Azure answers 404.

  - name: storage.shared-key-allowed
    says: An account with allowSharedKeyAccess off refuses its keys, and every signature made with one.
    error:
      status: 403
      code: KeyBasedAuthenticationNotPermitted
      message: Key based authentication is not permitted on this storage account.
    confidence: reported
    evidence:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/11460

  - name: storage.block-ids-of-one-length
    says: The ids of a blob's uncommitted blocks all have the same length.
    error:
      code: InvalidBlobOrBlock
      message: The specified blob or block content is invalid.
    confidence: unverified

  - name: storage.listed-blocks-exist
    says: A block list names at most 50,000 blocks, each of which has been uploaded.
    error:
      code: InvalidBlockList
      message: The specified block list is invalid.
    confidence: unverified
    fixed: true

  - name: storage.append-position
    says: An append that names a position goes through only if the blob ends there.
    error:
      status: 412
      code: AppendPositionConditionNotMet
      message: The append position condition specified was not met.
    confidence: unverified

  - name: storage.append-size
    says: An append that names a greatest size goes through only if the blob stays within it.
    error:
      status: 412
      code: MaxBlobSizeConditionNotMet
      message: The max blob size condition specified was not met.
    confidence: unverified

  - name: storage.lease-has-one-holder
    says: A lease cannot be acquired while it is held under another id.
    error:
      status: 409
      code: LeaseAlreadyPresent
      message: There is already a lease present.
    confidence: reported
    evidence:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/997

  - name: storage.lease-id-required
    says: Writing or deleting a leased blob, or deleting a leased container, takes the lease's id.
    error:
      status: 412
      code: LeaseIdMissing
      message: There is currently a lease on the {subject} and no lease ID was specified in the request.
    confidence: reported
    evidence:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/640

  - name: storage.blob-name-length
    says: A blob's name is at most 1,024 characters.
    error:
      code: OutOfRangeInput
      message: One of the request inputs is out of range.
    confidence: unverified

  - name: storage.blob-not-overwritten
    says: 'An upload with `If-None-Match: *` does not replace a blob.'
    error:
      status: 409
      code: BlobAlreadyExists
      message: The specified blob already exists.
    confidence: unverified

  - name: storage.blob-type-suits
    says: Blocks, appends and pages each work on their own type of blob, and a blob keeps its type.
    error:
      status: 409
      code: InvalidBlobType
      message: The blob type is invalid for this operation.
    confidence: unverified
    fixed: true

  - name: storage.archive-is-offline
    says: An archived blob cannot be read, snapshotted or changed until it is moved to another tier.
    error:
      status: 409
      code: BlobArchived
      message: This operation is not permitted on an archived blob.
    confidence: unverified
    caveat: In the fake, a blob leaves the archive at once.

  - name: storage.whole-pages
    says: A write to a page blob covers whole 512-byte pages inside the blob.
    error:
      status: 416
      code: InvalidPageRange
      message: The page range specified is invalid.
    confidence: unverified
    fixed: true

  - name: storage.sequence-condition
    says: A page write with a condition on the sequence number goes through only if it holds.
    error:
      status: 412
      code: SequenceNumberConditionNotMet
      message: The sequence number condition specified was not met.
    confidence: unverified

  - name: storage.copy-source-is-readable
    says: The source of a copy exists, and is public, signed, or in the same account.
    error:
      status: 404
      code: CannotVerifyCopySource
      message: '{reason}'
    confidence: unverified
    caveat: The status is that with which reading the source failed.
    fixed: true

  - name: storage.snapshots-go-first
    says: A blob that has snapshots is deleted only together with them.
    error:
      status: 409
      code: SnapshotsPresent
      message: This operation is not permitted because the blob has snapshots.
    confidence: unverified

  - name: storage.md5-matches
    says: A body sent with an MD5 must have that MD5.
    error:
      code: Md5Mismatch
      message: >-
        The MD5 value specified in the request did not match with the MD5 value calculated by the server.
    confidence: unverified

  - name: storage.md5-form
    says: An MD5 is 128 bits in base64.
    error:
      code: InvalidMd5
      message: >-
        The MD5 value specified in the request is invalid. MD5 value must be 128 bits and base64 encoded.
    confidence: unverified

  - name: storage.header-required
    says: A data request carries the headers that its operation needs.
    error:
      code: MissingRequiredHeader
      message: An HTTP header that's mandatory for this request is not specified.
    confidence: unverified
    fixed: true

  - name: storage.condition-holds
    says: A request with a conditional header goes through only if the condition holds.
    error:
      status: 412
      code: ConditionNotMet
      message: The condition specified using HTTP conditional header(s) is not met.
    confidence: unverified

  - name: storage.metadata-form
    says: Metadata names are C# identifiers, and values are ASCII.
    error:
      code: InvalidMetadata
      message: The metadata specified is invalid. It has characters that are not permitted.
    confidence: unverified
    fixed: true

  - name: storage.metadata-size
    says: Metadata is at most 8 KB.
    error:
      code: MetadataTooLarge
      message: The size of the specified metadata exceeds the maximum size permitted.
    confidence: unverified

  - name: storage.file-parent-exists
    says: A file or directory in a share can be made only in a directory that exists.
    error:
      status: 404
      code: ParentNotFound
      message: The specified parent path does not exist.
    confidence: unverified
    fixed: true

  - name: storage.directory-created-once
    says: The file service does not create a directory that exists.
    error:
      status: 409
      code: ResourceAlreadyExists
      message: The specified resource already exists.
    confidence: unverified

  - name: storage.file-keeps-kind
    says: A file and a directory cannot have the same name.
    error:
      status: 409
      code: ResourceTypeMismatch
      message: The specified resource type does not match the type of the existing resource.
    confidence: unverified
    fixed: true

  - name: storage.directory-emptied-first
    says: A directory in a share is deleted only when it is empty.
    error:
      status: 409
      code: DirectoryNotEmpty
      message: The specified directory is not empty.
    confidence: unverified

  - name: storage.share-created-once
    says: The file service does not create a share that exists.
    error:
      status: 409
      code: ShareAlreadyExists
      message: The specified share already exists.
    confidence: unverified

  - name: storage.file-system-created-once
    says: A file system cannot take the name of a file system or container that exists.
    error:
      status: 409
      code: FilesystemAlreadyExists
      message: The specified filesystem already exists.
    confidence: unverified

  - name: storage.acl-needs-hierarchy
    says: Only an account with a hierarchical namespace has owners and ACLs.
    error:
      code: HierarchicalNamespaceNotEnabled
      message: This operation is only supported on a hierarchical namespace account.
    confidence: unverified

  - name: storage.path-emptied-first
    says: A Data Lake directory that holds anything is deleted only recursively.
    error:
      status: 409
      code: DirectoryNotEmpty
      message: The recursive query parameter value must be true to delete a non-empty directory.
    confidence: unverified

  - name: storage.queue-created-once
    says: A queue that exists can be created again only with the same metadata.
    error:
      status: 409
      code: QueueAlreadyExists
      message: The specified queue already exists.
    confidence: unverified

  - name: storage.data-role-needed
    says: >-
      A token reaches blobs, files and entities only through a role with data actions, such as Storage Blob
      Data Contributor. Owner manages containers, queues, tables and service properties, and not what they
      hold.
    error:
      status: 403
      code: AuthorizationPermissionMismatch
      message: This request is not authorized to perform this operation using this permission.
    confidence: unverified
    caveat: >-
      The answer is that of Azurite, Microsoft's emulator. The action for each operation is recalled. A new
      assignment holds at once.

  - name: storage.setting-range
    says: >-
      A service has at most 5 CORS rules, a retention policy lasts 1 to 365 days, and a user delegation key at
      most 7.
    error:
      code: InvalidXmlNodeValue
      message: The value for one of the XML nodes is not in the correct format.
    confidence: unverified

  - name: storage.body-size
    says: A request body is at most 256 MB.
    error:
      status: 413
      code: RequestBodyTooLarge
      message: The request body is too large and exceeds the maximum permissible limit.
    confidence: unverified
    caveat: >-
      Since version 2019-12-12 Azure takes more. The fake keeps the older limit, as it holds blobs in memory.
    fixed: true

  - name: storage.entity-inserted-once
    says: An insert does not replace an entity that has the same keys.
    error:
      status: 409
      code: EntityAlreadyExists
      message: The specified entity already exists.
    confidence: unverified

  - name: storage.entity-etag-matches
    says: An entity is changed or deleted with If-Match only if its ETag is still that one.
    error:
      status: 412
      code: UpdateConditionNotSatisfied
      message: The update condition specified in the request was not satisfied.
    confidence: unverified

  - name: storage.table-created-once
    says: The table service does not create a table that exists, in any casing.
    error:
      status: 409
      code: TableAlreadyExists
      message: The table specified already exists.
    confidence: unverified

  - name: storage.host-exists
    says: A storage host name resolves only while an account has it as an endpoint.
    error:
      code: FakeAzureNoSuchHost
      message: 'lookup {host}: no such host. No storage account has this endpoint.'
    confidence: unverified
    caveat: >-
      In Azure the DNS lookup fails. The fake answers 400, since clients retry a failed connection for minutes
      and take a 404 to mean that only the blob is missing.
    fixed: true
