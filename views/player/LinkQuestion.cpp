#include "views/player/LinkQuestion.h"

#include "views/player/Player.h"

#include <QDesktopServices>
#include <QMessageBox>
#include <QUrl>

namespace footlight::player {

void askToOpenLink(const QString& address, Player& player, QWidget* window)
{
    // Encoded and without a user's name, it cannot pass for another site's.
    const QUrl url = QUrl(address).adjusted(QUrl::RemoveUserInfo);
    constexpr int mostShown = 300;
    const QString shown = url.toString(QUrl::FullyEncoded);
    auto* box = new QMessageBox(QMessageBox::Question, Player::tr("Open Link"),
                                url.scheme() == u"mailto"
                                    ? Player::tr("Write a mail to this address?")
                                    : Player::tr("Open %1 in your browser?").arg(url.host(QUrl::FullyEncoded)),
                                QMessageBox::Open | QMessageBox::Cancel, window);
    box->setObjectName("linkQuestion");
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(shown.size() > mostShown ? shown.first(mostShown) + u'…' : shown);
    if (!url.isValid()) {
        box->setText(Player::tr("This movie has a link whose address is not valid."));
        box->setStandardButtons(QMessageBox::Cancel);
    }
    box->setDefaultButton(QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, &player, [&player, url](int answer) {
        if (answer == QMessageBox::Open)
            QDesktopServices::openUrl(url);
        player.resume();
    });
    box->open();
}

} // namespace footlight::player
