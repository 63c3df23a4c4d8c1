target_sources(footlight_views PRIVATE
    EditorKinds.cpp
    MenuEditors.cpp
    NumberBox.cpp
    NumberEditors.cpp
    PropertyEditor.cpp
    PropertyForm.cpp
    PropertySheet.cpp
    TextEditors.cpp
)
