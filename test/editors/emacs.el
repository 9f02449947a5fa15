;;; Uses mlird through Eglot, as recipes.sh has set it up.  -*- lexical-binding: t -*-

(defun eventually (what test)
  "Wait up to a minute until TEST gives a value, which is WHAT."
  (with-timeout (60 (error "Still waiting for %s" what))
    (while (not (funcall test))
      (accept-process-output nil 0.05))
    (funcall test)))

(find-file "model.ttir")
;; Eglot connects after the command that opened the file.
(run-hooks 'post-command-hook)
(eventually "the server" #'eglot-managed-p)
;; Flymake otherwise waits until the buffer is on a screen.
(flymake-start)

(let ((fault (car (eventually "a diagnostic" #'flymake-diagnostics))))
  (cl-assert (string-search "appears twice" (flymake-diagnostic-text fault)))
  (eglot-execute (eglot-current-server)
                 (car (eglot-code-actions (flymake-diagnostic-beg fault)
                                          (flymake-diagnostic-end fault)
                                          "quickfix"))))
(eglot-format-buffer)
(save-buffer)
(eglot-shutdown (eglot-current-server))
