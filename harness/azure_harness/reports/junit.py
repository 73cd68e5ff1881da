"""JUnit XML: a test case for each story."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from azure_harness.reports.records import Record, first_failure
from azure_harness.text.escaping import printable
from azure_harness.text.wording import one_line


def junit_xml(report: Record) -> bytes:
    name = f"fakeazure {report['command']}"
    totals = {
        "name": name,
        "tests": str(len(report["stories"])),
        "failures": str(report["summary"]["failed"]),
        "errors": str(report["summary"]["error"] + report["summary"]["inconclusive"]),
        "time": f"{report['seconds']:.3f}",
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, skipped="0", timestamp=report["started"].removesuffix("Z"))
    for story in report["stories"]:
        case = SubElement(suite, "testcase", classname=name.replace(" ", "."), name=printable(story["name"]))
        case.set("time", f"{story['seconds']:.3f}")
        if story["file"]:
            case.set("file", printable(story["file"]))
        tag = {"passed": "system-out", "failed": "failure"}.get(story["outcome"], "error")
        body = SubElement(case, tag)
        body.text = "\n".join(map(printable, [*story["text"], *(story["error"] or "").splitlines()]))
        if story["outcome"] != "passed":
            body.set("message", printable(one_line(first_failure(story))))
        if story["outcome"] == "inconclusive":
            body.set("type", "inconclusive")
    indent(root)
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
