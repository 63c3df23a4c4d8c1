target_sources(footlight_views PRIVATE
    CodeEdit.cpp
    ScriptView.cpp
)
