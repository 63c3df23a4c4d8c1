target_sources(footlight_views PRIVATE
    Arrival.cpp
    Belongings.cpp
    Drops.cpp
    Placing.cpp
)
