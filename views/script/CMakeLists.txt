target_sources(footlight_views PRIVATE
    CodeEdit.cpp
    CodeHelp.cpp
    CodeLines.cpp
    CompletionList.cpp
    DialogPreview.cpp
    FindPanel.cpp
    Gutter.cpp
    LingoColors.cpp
    MovieTerms.cpp
    ScriptNavigator.cpp
    ScriptSearch.cpp
    ScriptView.cpp
)
