target_sources(footlight_views PRIVATE
    BehaviorCard.cpp
    BehaviorList.cpp
    ClipProperties.cpp
    Inspector.cpp
    LiveProperties.cpp
    MemberProperties.cpp
    MovieProperties.cpp
    OrphanList.cpp
    SceneryProperties.cpp
    Section.cpp
    SpanProperties.cpp
    TweeningProperties.cpp
)
