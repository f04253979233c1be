#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace assay::ui {

class SourceEditor;

/// The tab for one file's text. It follows the session's edits, and makes its own through the session.
class SourcePage : public QWidget {
    Q_OBJECT

public:
    SourcePage(Session& session, std::string path);

    void reveal(const Location& where);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addFindField();
    void refresh();
    [[nodiscard]] QString whyReadOnly() const;
    bool splice(const Splice& splice, bool continuesBurst);
    void findFrom(ByteOffset offset);
    void updateStatus();

    Session& m_session;
    std::string m_path;
    Result<DocumentPtr> m_outsideText = DocumentPtr(); ///< For a file that the project does not hold, such as a script.
    QLabel* m_banner;
    SourceEditor* m_editor;
    QLineEdit* m_find;
    QLabel* m_status;
    Gesture m_burst = Gesture::None;
    bool m_isTyping = false;
};

} // namespace assay::ui
