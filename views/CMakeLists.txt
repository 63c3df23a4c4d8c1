add_library(footlight_views STATIC
    Document.cpp
    Icons.cpp
)
target_link_libraries(footlight_views PUBLIC footlight_player footlight_runtime Qt6::Widgets)
target_link_libraries(footlight_views PUBLIC footlight_resources PRIVATE Qt6::Svg)
footlight_uses_moc(footlight_views <QtWidgets>)

# The panels and the property form.
target_sources(footlight_views PRIVATE
    DragData.cpp
    MemberLooks.cpp
    MessageLog.cpp
    MessageView.cpp
    PanelParts.cpp
    cast/CastView.cpp
    cast/DeleteWarning.cpp
    cast/MemberGrid.cpp
    cast/TileDelegate.cpp
    form/EditorKinds.cpp
    form/MenuEditors.cpp
    form/NumberBox.cpp
    form/NumberEditors.cpp
    form/PropertyEditor.cpp
    form/PropertyForm.cpp
    form/PropertySheet.cpp
    form/TextEditors.cpp
    inspector/BehaviorCard.cpp
    inspector/BehaviorList.cpp
    inspector/BehaviorProperties.cpp
    inspector/BehaviorReport.cpp
    inspector/Inspector.cpp
    inspector/MemberProperties.cpp
    inspector/MovieProperties.cpp
    inspector/Section.cpp
    inspector/SpanProperties.cpp
    library/LibraryItems.cpp
    library/LibraryView.cpp
    script/CodeEdit.cpp
    script/ScriptView.cpp
)

# The stage and the score.
target_sources(footlight_views PRIVATE
    Drops.cpp
    canvas/Canvas.cpp
    canvas/Marks.cpp
    canvas/Picking.cpp
    score/ScoreGeometry.cpp
    score/ScoreGestures.cpp
    score/ScorePainter.cpp
    score/ScoreRows.cpp
    score/ScoreView.cpp
    stage/DrawTool.cpp
    stage/SelectTool.cpp
    stage/StagePainter.cpp
    stage/StageScene.cpp
    stage/StageView.cpp
    stage/TextOverlay.cpp
    stage/ToolPalette.cpp
)
