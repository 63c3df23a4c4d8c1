target_sources(footlight_views PRIVATE
    VariableDialog.cpp
    VariablesView.cpp
)
