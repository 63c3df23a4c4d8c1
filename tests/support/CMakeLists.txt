add_library(footlight_test_support STATIC Suite.cpp)
target_link_libraries(footlight_test_support PUBLIC Qt6::Test Qt6::Widgets)
target_compile_definitions(footlight_test_support PUBLIC
    FOOTLIGHT_FONT_DIR="${FOOTLIGHT_FONT_DIR}" FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(footlight_test_scripts STATIC ScriptCase.cpp)
target_link_libraries(footlight_test_scripts PUBLIC footlight_inspect footlight_media footlight_replay footlight_test_support)

add_library(footlight_test_rules STATIC RuleScene.cpp)
target_link_libraries(footlight_test_rules PUBLIC footlight_builder footlight_media footlight_replay footlight_resources footlight_test_support)

add_library(footlight_test_panels STATIC Bench.cpp RulesHand.cpp)
target_link_libraries(footlight_test_panels PUBLIC footlight_views footlight_test_support)

add_library(footlight_test_editor OBJECT TestEditor.cpp)
target_link_libraries(footlight_test_editor PUBLIC footlight_editor Qt6::Test)

find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
add_library(footlight_test_browsers STATIC Browsers.cpp)
target_link_libraries(footlight_test_browsers PUBLIC footlight_publish footlight_resources Qt6::Network Qt6::Test)
target_compile_definitions(footlight_test_browsers PUBLIC FOOTLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(footlight_test_browsers web_player)
