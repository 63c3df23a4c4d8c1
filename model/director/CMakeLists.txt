add_library(footlight_director STATIC
    Bitmaps.cpp
    BrokenHandlers.cpp
    Casts.cpp
    Charset.cpp
    Config.cpp
    Container.cpp
    Draft.cpp
    Effects.cpp
    FrameStream.cpp
    Import.cpp
    KeyframeFit.cpp
    MemberRecord.cpp
    Members.cpp
    Neighbors.cpp
    Palettes.cpp
    ParameterText.cpp
    Reader.cpp
    Report.cpp
    Score.cpp
    ScoreChunk.cpp
    ScriptSurvey.cpp
    Sounds.cpp
    SpanMaker.cpp
    StyledText.cpp
    Texts.cpp
)
target_link_libraries(footlight_director
    PUBLIC footlight_movie Qt6::Core
    PRIVATE footlight_inspect footlight_media footlight_storage
)
