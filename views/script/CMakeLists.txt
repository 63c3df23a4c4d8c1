target_sources(footlight_views PRIVATE
    CodeEdit.cpp
    Gutter.cpp
    ScriptView.cpp
)
