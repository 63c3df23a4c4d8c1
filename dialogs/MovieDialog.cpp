#include "dialogs/MovieDialog.h"

#include "views/inspector/Subjects.h"

namespace footlight::dialogs {

MovieDialog::MovieDialog(views::Document& document, media::MediaCache& media, QWidget* parent)
    : FormDialog(document, media,
                 {.heading = tr("Stage and Tempo"),
                  .undoTitle = tr("Change Movie Properties"),
                  .subject = views::movieSubject()},
                 parent)
{
    setObjectName(QStringLiteral("movieDialog"));
    setWindowTitle(tr("Movie Properties"));
}

} // namespace footlight::dialogs
