"""A job's one transformation is reached both in the job's body and by its own URL."""

from fake_azure.arm import writing
from fake_azure.arm.reading import show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_read, on_write
from fake_azure.core.resource import Resource

_JOB = "Microsoft.StreamAnalytics/streamingJobs"
_TRANSFORMATION = f"{_JOB}/transformations"
_INLINE = "properties.transformation"


@on_write(Phase.EFFECTS, _JOB)
def write_transformation(call: Call, write: Write) -> None:
    job = write.resource.id
    if sent := documents.read(write.sent, _INLINE, dict):
        named = job.below(_TRANSFORMATION, documents.read(sent, "name", str) or "Transformation")
        writing.write(call, next((one.id for one in call.store.children(job, _TRANSFORMATION)), named), sent)


@on_read(_JOB)
def show_transformation(call: Call, job: Resource, document: Document) -> None:
    for transformation in call.store.children(job.id, _TRANSFORMATION):
        documents.put(document, _INLINE, show(call, transformation))
