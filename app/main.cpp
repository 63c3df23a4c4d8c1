#include "app/commands/CommandLine.h"
#include "app/editor/Editor.h"

int main(int argc, char** argv)
{
    return footlight::app::runCommandLine(argc, argv, footlight::app::runEditor);
}
