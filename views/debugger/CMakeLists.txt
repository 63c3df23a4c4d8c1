target_sources(footlight_views PRIVATE
    ConditionDialog.cpp
    DebugSession.cpp
    DebuggerView.cpp
    VariableTree.cpp
)
