#include "tests/app/editor/monkey/Props.h"

#include "app/editor/files/Examples.h"

#include <QDirIterator>
#include <QImage>
#include <QPainter>

namespace footlight::tests {

Props::Props(const QString& where)
    : folder(where)
    , numbers{"0", "1", "2", "3", "7", "12", "45", "100", "360", "-1", "-90", "0.5", "999", "1e30", "1 to 9 at random"}
    , words{"",
            " ",
            "a",
            "es",
            "ar",
            "Fly",
            "score",
            "#f80",
            "Two words",
            "<b>&amp;\"%1\"</b>",
            "Grüße 日本語 שלום 🙂",
            "{score} points",
            QString(300, u'W'),
            "put 1 + 1",
            "go to frame 3",
            "sprite(2).locH = 50",
            "alert \"Hello\"",
            "\non exitFrame me\n  go the frame\nend\n",
            "\non mouseUp me\n  nowhere()\nend\n"}
{
    const QDir place(folder);
    place.mkpath(".");
    const QDir examples = app::examplesFolder();
    for (const char* name :
         {"kiosk/media/Gull.svg", "kiosk/media/click.wav", "storybook/media/Hoot.ogg", "kiosk/media/The Dive.ivf"})
        QFile::copy(examples.filePath(name), place.filePath(QFileInfo(name).fileName()));
    QImage sheet(96, 32, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    for (int cell = 0; cell < 3; ++cell) {
        QPainter(&sheet).fillRect(32 * cell + 4, 4, 20, 12 + 6 * cell, QColor::fromHsv(90 * cell, 200, 220));
        sheet.save(place.filePath(QString("walk%1.png").arg(cell + 1)));
    }
    sheet.save(place.filePath("Photo.jpg"));
    for (const auto& [name, text] :
         {std::pair{"Notes.txt", "One\ntwo"},
          {"Damaged.png", "no picture"},
          {"Words.csv", "key,en,fr\nFly,Fly,Mouche\n"},
          {"Drift.ls", "on enterFrame me\n  sprite(me.spriteNum).locH = random(400)\nend\n"}}) {
        if (QFile file(place.filePath(name)); file.open(QIODevice::WriteOnly))
            file.write(text);
    }
    for (const QString& name : place.entryList(QDir::Files, QDir::Name))
        files.append(place.filePath(name));
    for (QDirIterator items(":/library", QDir::Files, QDirIterator::Subdirectories); items.hasNext();)
        libraryItems.append(items.next());
    libraryItems.sort();
}

} // namespace footlight::tests
