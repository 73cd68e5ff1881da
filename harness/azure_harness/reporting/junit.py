"""JUnit XML: a test case for each run."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from azure_harness.results.records import Record, first_failure
from azure_harness.text import one_line, printable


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
    for run in report["stories"]:
        case = SubElement(suite, "testcase", classname=name.replace(" ", "."), name=printable(run["name"]))
        case.set("time", f"{run['seconds']:.3f}")
        if run["file"]:
            case.set("file", printable(run["file"]))
        tag = {"passed": "system-out", "failed": "failure"}.get(run["outcome"], "error")
        body = SubElement(case, tag)
        body.text = "\n".join(map(printable, [*run["text"], *(run["error"] or "").splitlines()]))
        if run["outcome"] != "passed":
            body.set("message", printable(one_line(first_failure(run))))
        if run["outcome"] == "inconclusive":
            body.set("type", "inconclusive")
    indent(root)
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
