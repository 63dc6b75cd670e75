"""Every request-level fix by name, in the phases that they run in."""

from toolport.engine.fixes import body, budgets, history, tools
from toolport.engine.fixes.request_edit import RequestFix

BODY_FIXES: dict[str, RequestFix] = {
    "remove-field": body.remove_field,
    "set-field": body.set_field,
    "respell": body.respell,
    "drop-earliest": body.drop_earliest,
}

_PHASES: list[dict[str, RequestFix]] = [
    # Plain translation: content that the target has no place for goes before the history is laid out and judged.
    {"leave-out": tools.leave_out, "drop-foreign": history.drop_part, "drop-signature": history.drop_signature},
    {"drop-tool": tools.drop_tool, "drop-setting": tools.drop_setting, "drop-part": history.drop_part},
    {"flatten-namespace": tools.flatten_namespace},
    {"deduplicate": tools.deduplicate},
    {"rename": tools.rename},
    {"drop-tool-field": tools.drop_tool_field, "relax": tools.relax, "rename-call": history.rename_call},
    {"drop-choice": tools.drop_choice},
    {"drop-names": tools.drop_names},
    {"keep-allowed": tools.keep_allowed},
    {"ask-instead": tools.ask_instead, "set-mode": tools.set_mode, "describe-format": tools.describe_format},
    {"fit-budgets": budgets.fit_budgets},
    {"hoist-system": history.hoist_system},
    {"results-to-text": history.results_to_text},
    {"merge-results": history.merge_results},
    {"move-results": history.move_results},
    {"answer-calls": history.answer_calls},
    {"regroup": history.regroup, "open-with-user": history.open_with_user},
    {"new-id": history.new_id, "wrap-arguments": history.wrap_arguments},
    {"content-to-text": history.content_to_text, "value-to-text": history.value_to_text},
    {"move-media": history.move_media},
    {
        "echo-call": history.echo_call,
        "flag-in-text": history.flag_in_text,
        "mend-error-result": history.mend_error_result,
        "sign": history.sign,
        "set-setting": tools.set_setting,
        "default-model": tools.default_model,
    },
]

REQUEST_FIXES = {name: (phase, fix) for phase, fixes in enumerate(_PHASES) for name, fix in fixes.items()}
PLAIN_TRANSLATION = frozenset(_PHASES[0])
