target_sources(footlight_views PRIVATE
    EditorKinds.cpp
    KeyEditor.cpp
    MenuEditors.cpp
    MessageEditor.cpp
    NumberBox.cpp
    NumberEditors.cpp
    PickButton.cpp
    Places.cpp
    PropertyEditor.cpp
    PropertyForm.cpp
    PropertySheet.cpp
    SpriteEditor.cpp
    StageLink.cpp
    TextEditors.cpp
    Variation.cpp
    VaryPopup.cpp
)
