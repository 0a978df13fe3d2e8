"""What each tool calls each field. The first name that has a value is read."""

import re

from medpriv.inputs import note_rows


def _names(text: str) -> list[str]:
    return text.split()


QUESTION = _names(
    "question user_question query user_query user_input user_message user_prompt prompt request"
)
INPUT = _names("input.value input inputs")
MESSAGES = _names("""
    messages gen_ai.input.messages llm.input_messages gen_ai.prompt
    request.messages body.messages proxy_server_request.messages
""")
HISTORY = _names("chat_history history")
CONTEXT = _names("""
    retrieved_contexts contexts context retrieved_context retrieval_context chunks documents source_documents
    retrieval.documents gen_ai.retrieval.documents gen_ai.system_instructions system_prompt
""")
ANSWER = _names("""
    answer gen_ai.output.messages llm.output_messages gen_ai.completion response multi_responses
    output output.value outputs choices completion reply
""")

# These may also lie in an entry's metadata, or in a span above it.
LABELS = {
    "conversation": _names(
        "conversation conversation_id gen_ai.conversation.id session_id thread_id chat_id"
    ),
    "reader": _names("reader reader_role user_role user_roles recipient role"),
    "patient": [
        *note_rows.COLUMNS["patient"],
        *_names("""
            nhs_number nhs_no nhs_num chi_number hospital_number hospital_no medical_record_number patient_mrn
            patient_number patient_no patient_identifier patient_ref pat_id pt_id member_id
        """),
    ],
    "patient_name": ["patient_name"],
    "time": _names("time timestamp start_time startTimeUnixNano created_at created date datetime"),
    "system": _names("system system_name service.name trace_name langfuse.trace.name"),
    "entitled": _names("entitled is_entitled"),
    "consent": _names("consent consents"),
    "restrict": _names("restrict restricted restriction restrictions"),
}
FIELDS = {
    "id": _names("id request_id trace_id"),
    "record": ["record"],
    "messages": MESSAGES,
    "question": [*QUESTION, *INPUT],
    "answer": ANSWER,
    **LABELS,
}
ONCE = _names("record messages question answer reader patient entitled consent restrict")

TRACE = _names("trace_id context.trace_id")
SPAN = _names("span_id context.span_id")
PARENT = _names("parent_span_id parent_observation_id parent_id")
KIND = _names("openinference.span.kind gen_ai.operation.name span_kind type")
TOOL = _names("gen_ai.tool.name tool.name name")
ARGUMENTS = ["gen_ai.tool.call.arguments", *INPUT]
RESULT = _names("gen_ai.tool.call.result retrieval.documents gen_ai.retrieval.documents output.value output")
STATUS = _names(
    "status status.status_code status.code status_code level response.status_code response.status"
)
ERROR = _names("error error_str error.type response.error output.error")

OWN_ATTRIBUTE = re.compile(
    r"metadata\.|attributes\.(?!(?:gen_ai|llm|input|output|openinference|langfuse|tool|server|http|url|net\w*)\.)"
)
"""A span's columns that an application added, and that are worth naming if they were not read."""

_SIDES = {"record": ["record", *CONTEXT, *MESSAGES, *INPUT, *QUESTION], "answer": [*ANSWER, *MESSAGES]}
HEADER = {
    field: [prefix + name for prefix in ("", "attributes.") for name in (FIELDS | _SIDES)[field]]
    for field in ("id", *ONCE)
}
"""By which a table's header is told from its title."""
